"""What the exercises in network.py must do."""

from ... import Layer, Matrix, Vector, relu, step, tanh
from .inputs import numbers, products, s_curve, table, tidy, worked
from .statements import Cases, Suite, expect, extreme


class LayerCall(Suite):
    def worked_examples(self) -> Cases:
        yield expect(
            Layer.__call__, Layer(Matrix([[2]]), Vector([-6])), Vector([3]), gives=Vector([0.5])
        )
        layer = Layer(Matrix([[1, 0], [0, -1]]), Vector([-2, 3]))
        yield expect(Layer.__call__, layer, Vector([2, 3]), gives=Vector([0.5, 0.5]))

    def repeated_entries(self) -> Cases:
        layer = Layer(Matrix([[1, 1], [1, 1], [0, 2]]), Vector([-2, 0, 0]))
        for x, sums in worked(([0.5, 2], [0.5, 2.5, 4]), ([1, 1], [0, 2, 2])):
            when = "an entry or a row is repeated"
            yield expect(
                Layer.__call__, layer, Vector(x), gives=Vector(map(s_curve, sums)), when=when
            )

    def random_inputs(self) -> Cases:
        shapes = [(2, 2), (1, 2), (2, 1), (3, 3), (2, 3), (3, 2)]
        for trial, (random, (units, size)) in enumerate(self.sized_trials("layer", shapes)):
            x, rows = numbers(random, size, 2), table(random, units, size, 1)
            bias = numbers(random, units, 2) if trial % 4 else [0] * units
            outputs = Vector(s_curve(products(row, x) + b) for row, b in zip(rows, bias))
            yield expect(
                Layer.__call__, Layer(Matrix(rows), Vector(bias)), Vector(x), gives=outputs
            )

    def other_activations(self) -> Cases:
        weights, bias = Matrix([[1, 2], [3, -4], [0, 1]]), Vector([1, 0, -0.5])
        for activation, outputs in worked((relu, [4, 0, 0.5]), (step, [1, 0, 1])):
            layer = Layer(weights, bias, activation)
            yield expect(Layer.__call__, layer, Vector([1, 1]), gives=Vector(outputs))
        answer = Vector(2 * s_curve(2 * z) - 1 for z in [4, -1, 0.5])
        yield expect(Layer.__call__, Layer(weights, bias, tanh), Vector([1, 1]), gives=answer)
        for random in self.trials("relu layer")[:3]:
            x = numbers(random, 2)
            sums = [tidy(products(list(row), x) + b) for row, b in zip(weights, bias)]
            answer = Vector(z if z > 0 else 0 for z in sums)
            yield expect(Layer.__call__, Layer(weights, bias, relu), Vector(x), gives=answer)

    def huge_sums(self) -> Cases:
        layer, when = Layer(Matrix([[1], [-1]]), Vector([0, 0])), "the weighted sums are huge"
        yield extreme(Layer.__call__, layer, Vector([1000]), gives=Vector([1, 0]), when=when)
        layer = Layer(layer.weights, layer.bias, relu)
        yield extreme(Layer.__call__, layer, Vector([1000]), gives=Vector([1000, 0]), when=when)
