"""The digit pad's network, trained each time that a site is built."""

from random import Random

from ...activations import relu
from ...datasets import Example
from ...evaluation import Scale, measure_scale
from ...probabilities import SoftmaxNetwork, random_softmax_network, softmax_epochs
from ...tables import digits
from ...vector import Vector
from ..browser.digit_pad import handwritten, picture

SIZES = (64, 32, 10)
RATES = (0.4, 0.3, 0.2, 0.05)  # one for each epoch
MADE_UP = 2500  # drawings, new for each epoch


def trained_network(seed: int = 0) -> SoftmaxNetwork:
    """A network of chapter 28's shape. It learns from the data set and from made-up handwriting."""
    real, random = digits(), Random(seed)
    scale = Scale(measure_scale(real).means, Vector([8] * 64))  # half of the most ink
    network = random_softmax_network(SIZES, seed, relu)
    for epoch, rate in enumerate(RATES):
        labels = [index % 10 for index in range(MADE_UP)]
        made_up = [Example(Vector(picture(handwritten(d, random))), d) for d in labels]
        examples = scale.standardise(real + made_up)
        network, _ = next(softmax_epochs(network, examples, rate, seed=seed + epoch))
    return scale.built_into(network)
