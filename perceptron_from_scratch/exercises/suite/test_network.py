from perceptron_from_scratch import Layer, Matrix, Vector, relu

from .support import expect, numbers, products, s_curve, table, trials


class TestLayerCall:
    def test_worked_examples(self) -> None:
        layer = Layer(Matrix([[1, 0], [0, -1]]), Vector([-2, 3]))
        expect(Layer.__call__, layer, Vector([2, 3]), gives=Vector([0.5, 0.5]))

    def test_random_inputs(self) -> None:
        for random in trials("layer"):
            x, bias = (
                numbers(random, random.randint(1, 3), 2),
                numbers(random, random.randint(1, 3)),
            )
            rows = table(random, len(bias), len(x), size=2)
            sums = [products(row, x) + b for row, b in zip(rows, bias)]
            outputs = Vector(map(s_curve, sums))
            expect(Layer.__call__, Layer(Matrix(rows), Vector(bias)), Vector(x), gives=outputs)

    def test_another_activation(self) -> None:
        layer = Layer(Matrix([[1, 2], [3, -4], [0, 1]]), Vector([1, 0, -0.5]), relu)
        expect(Layer.__call__, layer, Vector([1, 1]), gives=Vector([4, 0, 0.5]))
