"""What the exercises in activations.py must do."""

from math import cosh, e, log, tanh

from ... import logit, sigmoid, sigmoid_slope, step, tanh_slope
from .inputs import numbers, s_curve
from .statements import Cases, Suite, expect, extreme, refuses


class Step(Suite):
    def worked_examples(self) -> Cases:
        for z, answer in [(2, 1), (-2.0, 0), (1, 1), (-1, 0), (-0.5, 0), (100, 1)]:
            yield expect(step, z, gives=answer)
        for z in [0.5, 0.25, 0.01]:
            yield expect(step, z, gives=1, when="the weighted sum is between 0 and 1")
        for z in [0, 0.0]:
            yield expect(step, z, gives=0, when="the weighted sum is exactly 0")

    def random_inputs(self) -> Cases:
        for random in self.trials("step")[:8]:
            size = round(random.uniform(1, 9), 2)
            yield expect(step, size, gives=1)
            yield expect(step, -size, gives=0)

    def tiny_sums(self) -> Cases:
        for z, answer in [(1e-300, 1), (-1e-300, 0)]:
            yield extreme(step, z, gives=answer, when="the weighted sum is tiny, but not 0")


class Sigmoid(Suite):
    def worked_examples(self) -> Cases:
        for z in [2, 0, -2, 1, -1, 0.5, -0.5]:
            yield expect(sigmoid, z, gives=s_curve(z))

    def random_inputs(self) -> Cases:
        for random, sign in self.sized_trials("sigmoid", [1, -1]):
            z = sign * round(random.uniform(0, 9), 2)
            yield expect(sigmoid, z, gives=s_curve(z))

    def far_above_zero(self) -> Cases:
        for z in [15, 40, 710, 1000, 100_000]:
            yield extreme(sigmoid, z, gives=s_curve(z), when="the weighted sum is far above 0")

    def tiny_answers_keep_their_digits(self) -> Cases:
        when = "the weighted sum is far below 0"
        for z in [-40, -200, -690]:  # out here, 1 + e^z is 1
            yield extreme(sigmoid, z, gives=e**z, tolerance=0, when=when)
        for z in [-1000, -710, -100_000]:  # and here a float can hardly tell the answer from 0
            yield extreme(sigmoid, z, gives=0, tolerance=1e-300, when=when)


class Logit(Suite):
    def worked_examples(self) -> Cases:
        for output, odds in [(0.8, 4), (0.5, 1), (0.2, 1 / 4), (0.9, 9)]:
            yield expect(logit, output, gives=log(odds))

    def random_inputs(self) -> Cases:
        for random, sign in self.sized_trials("logit", [1, -1]):
            z = sign * round(random.uniform(0, 6), 2)
            yield expect(logit, s_curve(z), gives=z)

    def the_far_ends(self) -> Cases:
        tiny = [(float(f"1e-{n}"), -n * log(10)) for n in (16, 20, 300)]
        for output, answer in [(1e-12, -27.63102111592755), *tiny]:
            yield extreme(logit, output, gives=answer, when="`output` is very close to 0")
        yield extreme(logit, 1 - 2**-45, gives=45 * log(2), when="`output` is very close to 1")

    def impossible_outputs(self) -> Cases:
        for output, size in [(0, "exactly 0"), (1, "exactly 1"), (1.2, "above 1")]:
            yield refuses(logit, output, when=f"`output` is {size}")
        yield refuses(logit, -0.5, when="`output` is below 0")


class SigmoidSlope(Suite):
    def worked_examples(self) -> Cases:
        for output, slope in [(0.5, 0.25), (0.9, 0.09), (0.2, 0.16)]:
            yield expect(sigmoid_slope, output, gives=slope)

    def random_inputs(self) -> Cases:
        for random in self.trials("slope"):
            [z] = numbers(random, 1)
            yield expect(sigmoid_slope, s_curve(z), gives=1 / (2 * cosh(z / 2)) ** 2)

    def the_far_ends(self) -> Cases:
        for output in [0, 1]:
            yield extreme(sigmoid_slope, output, gives=0, when="`output` is exactly 0 or 1")
        yield extreme(
            sigmoid_slope, 1e-20, gives=1e-20, tolerance=0, when="`output` is very close to 0"
        )


class TanhSlope(Suite):
    def worked_examples(self) -> Cases:
        for output, slope in [(0.5, 0.75), (0, 1), (-0.5, 0.75), (0.9, 0.19), (-0.2, 0.96)]:
            yield expect(tanh_slope, output, gives=slope)

    def random_inputs(self) -> Cases:
        for random, sign in self.sized_trials("tanh slope", [1, -1]):
            z = sign * round(random.uniform(0, 3), 2)
            yield expect(tanh_slope, tanh(z), gives=1 / cosh(z) ** 2)

    def the_far_ends(self) -> Cases:
        for output in [1, -1]:
            yield extreme(tanh_slope, output, gives=0, when="`output` is exactly 1 or -1")
