"""What the exercises in inversion.py must do."""

from math import log

from ... import (
    Layer,
    Matrix,
    SingularMatrixError,
    Vector,
    invert_layer,
    relu,
    step,
    tanh,
)
from .inputs import numbers, products, s_curve, table
from .statements import Cases, Suite, expect, extreme, refuses

PLAIN = Layer(Matrix([[2, 0], [0, 4]]), Vector([0, 0]))


class InvertLayer(Suite):
    def worked_examples(self) -> Cases:
        layer = Layer(Matrix([[2, 0], [0, 4]]), Vector([-2, 8]))
        yield expect(invert_layer, layer, Vector([0.5, 0.5]), gives=Vector([1, -2]))
        yield expect(invert_layer, PLAIN, Vector([0.8, 0.2]), gives=Vector([log(2), -log(2) / 2]))

    def random_inputs(self) -> Cases:
        for trial, random in enumerate(self.trials("invert")):
            rows, x = table(random, 2, 2, 1), numbers(random, 2, 1)
            bias = numbers(random, 2, 1) if trial % 4 else [0, 0]
            rows[0][0], rows[1][1] = random.randint(2, 4), -random.randint(2, 4)  # not singular
            output = Vector(s_curve(products(w, x) + b) for w, b in zip(rows, bias))
            yield expect(invert_layer, Layer(Matrix(rows), Vector(bias)), output, gives=Vector(x))

    def small_is_not_zero(self) -> Cases:
        output, answer = Vector([1e-12, 0.5]), Vector([-6 * log(10), 0])
        when = "an output is very close to 0"
        yield extreme(invert_layer, PLAIN, output, gives=answer, tolerance=1e-3, when=when)
        layer, when = Layer(Matrix([[1e-7, 0], [0, 1e-7]]), Vector([1, -1])), "the weights are tiny"
        yield extreme(invert_layer, layer, Vector([0.5, 0.5]), gives=Vector([-1e7, 1e7]), when=when)

    def other_activations(self) -> Cases:
        for activation in (step, relu, tanh, abs):
            layer = Layer(PLAIN.weights, PLAIN.bias, activation)
            when = f"the activation is {activation.__name__}"
            yield refuses(invert_layer, layer, Vector([0.5, 0.5]), when=when)

    def what_cannot_be_undone(self) -> Cases:
        layer, when = Layer(Matrix([[1, 2], [2, 4]]), Vector([0, 0])), "the weights are singular"
        yield refuses(
            invert_layer, layer, Vector([0.5, 0.5]), raises=SingularMatrixError, when=when
        )
        yield refuses(invert_layer, PLAIN, Vector([0.5, 1]), when="an output is exactly 1")
        yield refuses(invert_layer, PLAIN, Vector([0, 0.5]), when="an output is exactly 0")
        yield refuses(invert_layer, PLAIN, Vector([1.5, 0.5]), when="an output is above 1")
        yield refuses(invert_layer, PLAIN, Vector([0.5, -0.5]), when="an output is below 0")
