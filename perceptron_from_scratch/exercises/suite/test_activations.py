from math import cosh, e, log, tanh

from perceptron_from_scratch import logit, sigmoid, sigmoid_slope, step, tanh_slope

from ..cases import expect, extreme, refuses
from .inputs import numbers, s_curve, sized_trials, trials


class TestStep:
    def test_worked_examples(self) -> None:
        for z, answer in [(2, 1), (-2.0, 0), (1, 1), (-1, 0), (-0.5, 0), (100, 1)]:
            expect(step, z, gives=answer)
        for z in [0.5, 0.25, 0.01]:
            expect(step, z, gives=1, when="the weighted sum is between 0 and 1")
        for z in [0, 0.0]:
            expect(step, z, gives=0, when="the weighted sum is exactly 0")

    def test_random_inputs(self) -> None:
        for random in trials("step")[:8]:
            size = round(random.uniform(1, 9), 2)
            expect(step, size, gives=1)
            expect(step, -size, gives=0)

    def test_tiny_sums(self) -> None:
        for z, answer in [(1e-300, 1), (-1e-300, 0)]:
            extreme(step, z, gives=answer, when="the weighted sum is tiny, but not 0")


class TestSigmoid:
    def test_worked_examples(self) -> None:
        for z in [2, 0, -2, 1, -1, 0.5, -0.5]:
            expect(sigmoid, z, gives=s_curve(z))

    def test_random_inputs(self) -> None:
        for random, sign in sized_trials("sigmoid", [1, -1]):
            z = sign * round(random.uniform(0, 9), 2)
            expect(sigmoid, z, gives=s_curve(z))

    def test_far_above_zero(self) -> None:
        for z in [15, 40, 710, 1000]:
            extreme(sigmoid, z, gives=s_curve(z), when="the weighted sum is far above 0")

    def test_tiny_answers_keep_their_digits(self) -> None:
        when = "the weighted sum is far below 0"
        for z in [-40, -200, -690, -1000]:  # out here, 1 + e^z is 1
            extreme(sigmoid, z, gives=e**z, tolerance=0, when=when)
        extreme(sigmoid, -710, gives=0, tolerance=1e-300, when=when)


class TestLogit:
    def test_worked_examples(self) -> None:
        for output, odds in [(0.8, 4), (0.5, 1), (0.2, 1 / 4), (0.9, 9)]:
            expect(logit, output, gives=log(odds))

    def test_random_inputs(self) -> None:
        for random, sign in sized_trials("logit", [1, -1]):
            z = sign * round(random.uniform(0, 6), 2)
            expect(logit, s_curve(z), gives=z)

    def test_the_far_ends(self) -> None:
        for output, answer in [(1e-12, -27.63102111592755), (1e-16, -16 * log(10))]:
            extreme(logit, output, gives=answer, when="`output` is very close to 0")
        extreme(logit, 1 - 2**-45, gives=45 * log(2), when="`output` is very close to 1")

    def test_impossible_outputs(self) -> None:
        for output, size in [(0, "exactly 0"), (1, "exactly 1"), (1.2, "above 1")]:
            refuses(logit, output, when=f"`output` is {size}")
        refuses(logit, -0.5, when="`output` is below 0")


class TestSigmoidSlope:
    def test_worked_examples(self) -> None:
        for output, slope in [(0.5, 0.25), (0.9, 0.09), (0.2, 0.16)]:
            expect(sigmoid_slope, output, gives=slope)

    def test_random_inputs(self) -> None:
        for random in trials("slope"):
            [z] = numbers(random, 1)
            expect(sigmoid_slope, s_curve(z), gives=1 / (2 * cosh(z / 2)) ** 2)

    def test_the_far_ends(self) -> None:
        for output in [0, 1]:
            extreme(sigmoid_slope, output, gives=0, when="`output` is exactly 0 or 1")
        extreme(sigmoid_slope, 1e-20, gives=1e-20, tolerance=0, when="`output` is very close to 0")


class TestTanhSlope:
    def test_worked_examples(self) -> None:
        for output, slope in [(0.5, 0.75), (0, 1), (-0.5, 0.75), (0.9, 0.19), (-0.2, 0.96)]:
            expect(tanh_slope, output, gives=slope)

    def test_random_inputs(self) -> None:
        for random, sign in sized_trials("tanh slope", [1, -1]):
            z = sign * round(random.uniform(0, 3), 2)
            expect(tanh_slope, tanh(z), gives=1 / cosh(z) ** 2)

    def test_the_far_ends(self) -> None:
        for output in [1, -1]:
            extreme(tanh_slope, output, gives=0, when="`output` is exactly 1 or -1")
