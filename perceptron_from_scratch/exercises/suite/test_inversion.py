from perceptron_from_scratch import (
    Layer,
    Matrix,
    SingularMatrixError,
    Vector,
    invert_layer,
    relu,
    step,
)

from .support import expect, numbers, products, s_curve, table, trials


class TestInvertLayer:
    def test_worked_examples(self) -> None:
        layer = Layer(Matrix([[2, 0], [0, 4]]), Vector([-2, 8]))
        expect(invert_layer, layer, Vector([0.5, 0.5]), gives=Vector([1, -2]))

    def test_random_inputs(self) -> None:
        for random in trials("invert"):
            rows, bias, x = table(random, 2, 2, 1), numbers(random, 2, 1), numbers(random, 2, 1)
            rows[0][0], rows[1][1] = random.randint(2, 4), -random.randint(2, 4)  # not singular
            output = Vector(s_curve(products(w, x) + b) for w, b in zip(rows, bias))
            expect(invert_layer, Layer(Matrix(rows), Vector(bias)), output, gives=Vector(x))

    def test_other_activations(self) -> None:
        for activation in (step, relu):
            layer = Layer(Matrix([[2, 0], [0, 4]]), Vector([0, 0]), activation)
            expect(invert_layer, layer, Vector([0.5, 0.5]), raises=ValueError)

    def test_what_cannot_be_undone(self) -> None:
        layer = Layer(Matrix([[1, 2], [2, 4]]), Vector([0, 0]))
        expect(invert_layer, layer, Vector([0.5, 0.5]), raises=SingularMatrixError)
        layer = Layer(Matrix([[2, 0], [0, 4]]), Vector([0, 0]))
        expect(invert_layer, layer, Vector([0.5, 1]), raises=ValueError)
