"""Activations: what a unit does with its weighted sum, z (chapters 07, 11, 16, 18, 21, 26)."""

from math import exp, isnan, log

from ._checks import not_a_number


def step(weighted_sum: float) -> int:
    """Fire (1) if the weighted sum is above zero. Otherwise, even at exactly zero, give 0.

    >>> step(0.5), step(0.0), step(-2.0)
    (1, 0, 0)
    """
    if weighted_sum > 0:
        return 1
    if weighted_sum <= 0:
        return 0
    raise not_a_number("step")  # only nan is neither


def sigmoid(weighted_sum: float) -> float:
    """A smooth step: squash any number into the range from 0 to 1.

        sigmoid(z) = 1 / (1 + e^-z) = e^z / (1 + e^z)

    It works for any z, even -1000 or 1000, though `exp` overflows above 709. Tiny answers keep
    their digits: sigmoid(-40) is 4.2e-18, not 0.

    >>> sigmoid(0), round(sigmoid(2), 4)
    (0.5, 0.8808)
    """
    # Of the two equal forms, use the one whose power of e is small.
    if weighted_sum >= 0:
        return 1 / (1 + exp(-weighted_sum))
    power = exp(weighted_sum)
    return power / (1 + power)


def logit(output: float) -> float:
    """Undo the sigmoid: find the weighted sum that gave this output.

        logit(p) = ln(p / (1 - p))

    Raises ValueError unless 0 < output < 1, as no weighted sum gives any other output.
    Tiny outputs keep their digits: logit(1e-20) is -46.05.

    >>> logit(0.5), round(logit(0.8808), 3)
    (0.0, 2.0)
    """
    if not 0 < output < 1:
        raise ValueError(
            f"logit needs a number strictly between 0 and 1, not {output}. (A sigmoid saturates: "
            "it rounds to exactly 1 above 36.74 and to 0 below -745, and then cannot be undone.)"
        )
    return log(output / (1 - output))


def relu(weighted_sum: float) -> float:
    """The rectified linear unit: keep a positive sum, and replace a negative one with zero.

    >>> relu(2.5), relu(-1.0)
    (2.5, 0.0)
    """
    if isnan(weighted_sum):
        raise not_a_number("relu")
    return max(0.0, weighted_sum)


def sigmoid_slope(output: float) -> float:
    """How steep the sigmoid is at the place where it gives this output.

        slope = p (1 - p),  where p = sigmoid(z)

    The argument is p, which has been through the sigmoid already. It is not z.

    >>> sigmoid_slope(0.5)
    0.25
    """
    return output * (1 - output)


def tanh_slope(output: float) -> float:
    """How steep tanh, an S-curve from -1 to 1, is at the place where it gives this output.

        slope = 1 - t^2,  where t = tanh(z)

    The argument is t, which has been through tanh already. It is not z.

    >>> tanh_slope(0.0), tanh_slope(0.5)
    (1.0, 0.75)
    """
    return 1 - output**2


def relu_slope(output: float) -> float:
    """How steep relu is at the place where it gives this output: 1 on the ramp, 0 on the flat.

    >>> relu_slope(2.5), relu_slope(0.0)
    (1.0, 0.0)
    """
    return 1.0 if output > 0 else 0.0
