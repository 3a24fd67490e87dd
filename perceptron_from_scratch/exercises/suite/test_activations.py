from math import cosh

from perceptron_from_scratch import logit, sigmoid, sigmoid_slope, step

from .support import expect, numbers, s_curve, trials


class TestStep:
    def test_worked_examples(self) -> None:
        for z, answer in [(0.5, 1), (-2.0, 0), (0.0, 0), (1e-300, 1), (-1e-300, 0)]:
            expect(step, z, gives=answer)

    def test_random_inputs(self) -> None:
        for random in trials("step"):
            size = round(random.uniform(0.01, 9), 2)
            expect(step, size, gives=1)
            expect(step, -size, gives=0)


class TestSigmoid:
    def test_worked_examples(self) -> None:
        for z in [2, 0, -2]:
            expect(sigmoid, z, gives=s_curve(z))

    def test_random_inputs(self) -> None:
        for random in trials("sigmoid"):
            [z] = numbers(random, 1, size=12)
            expect(sigmoid, z, gives=s_curve(z))

    def test_huge_sums(self) -> None:
        for z, answer in [(-710, 0), (-1000, 0), (710, 1), (1000, 1)]:
            expect(sigmoid, z, gives=answer)

    def test_tiny_answers(self) -> None:
        expect(sigmoid, -40, gives=4.248354255291589e-18, tolerance=1e-24)


class TestLogit:
    def test_worked_examples(self) -> None:
        expect(logit, 0.8, gives=1.3862943611198906)
        expect(logit, 0.5, gives=0)
        expect(logit, 1e-12, gives=-27.63102111592755)

    def test_random_inputs(self) -> None:
        for random in trials("logit"):
            [z] = numbers(random, 1, size=8)
            expect(logit, s_curve(z), gives=z)

    def test_impossible_outputs(self) -> None:
        for output in [0, 1, 1.2, -0.5]:
            expect(logit, output, raises=ValueError)


class TestSigmoidSlope:
    def test_worked_examples(self) -> None:
        for output, slope in [(0.5, 0.25), (0.9, 0.09), (0, 0), (1, 0)]:
            expect(sigmoid_slope, output, gives=slope)

    def test_random_inputs(self) -> None:
        for random in trials("slope"):
            [z] = numbers(random, 1)
            expect(sigmoid_slope, s_curve(z), gives=1 / (2 * cosh(z / 2)) ** 2)
