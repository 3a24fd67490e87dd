from math import log

from perceptron_from_scratch import (
    Layer,
    Matrix,
    SingularMatrixError,
    Vector,
    invert_layer,
    relu,
    step,
)

from ..cases import expect, extreme, refuses
from .inputs import numbers, products, s_curve, table, trials

PLAIN = Layer(Matrix([[2, 0], [0, 4]]), Vector([0, 0]))


class TestInvertLayer:
    def test_worked_examples(self) -> None:
        layer = Layer(Matrix([[2, 0], [0, 4]]), Vector([-2, 8]))
        expect(invert_layer, layer, Vector([0.5, 0.5]), gives=Vector([1, -2]))
        expect(invert_layer, PLAIN, Vector([0.8, 0.2]), gives=Vector([log(2), -log(2) / 2]))

    def test_random_inputs(self) -> None:
        for trial, random in enumerate(trials("invert")):
            rows, x = table(random, 2, 2, 1), numbers(random, 2, 1)
            bias = numbers(random, 2, 1) if trial % 4 else [0, 0]
            rows[0][0], rows[1][1] = random.randint(2, 4), -random.randint(2, 4)  # not singular
            output = Vector(s_curve(products(w, x) + b) for w, b in zip(rows, bias))
            expect(invert_layer, Layer(Matrix(rows), Vector(bias)), output, gives=Vector(x))

    def test_small_is_not_zero(self) -> None:
        output, answer = Vector([1e-12, 0.5]), Vector([-6 * log(10), 0])
        when = "an output is very close to 0"
        extreme(invert_layer, PLAIN, output, gives=answer, tolerance=1e-3, when=when)
        layer, when = Layer(Matrix([[1e-7, 0], [0, 1e-7]]), Vector([1, -1])), "the weights are tiny"
        extreme(invert_layer, layer, Vector([0.5, 0.5]), gives=Vector([-1e7, 1e7]), when=when)

    def test_other_activations(self) -> None:
        for activation in (step, relu, abs):
            layer = Layer(PLAIN.weights, PLAIN.bias, activation)
            when = f"the activation is {activation.__name__}"
            refuses(invert_layer, layer, Vector([0.5, 0.5]), when=when)

    def test_what_cannot_be_undone(self) -> None:
        layer, when = Layer(Matrix([[1, 2], [2, 4]]), Vector([0, 0])), "the weights are singular"
        refuses(invert_layer, layer, Vector([0.5, 0.5]), raises=SingularMatrixError, when=when)
        refuses(invert_layer, PLAIN, Vector([0.5, 1]), when="an output is exactly 1")
        refuses(invert_layer, PLAIN, Vector([0, 0.5]), when="an output is exactly 0")
        refuses(invert_layer, PLAIN, Vector([0.5, -0.5]), when="an output is below 0")
