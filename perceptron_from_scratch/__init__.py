"""What a perceptron does and sees, in pure Python.

Read the files in this order. Each uses only the ones before it.

    vector.py         lists of numbers, and the dot product
    matrix.py         stacked vectors, their products and the 2 x 2 inverse
    activations.py    step, sigmoid, logit and relu
    datasets.py       labelled points to learn from
    perceptron.py     the perceptron and its learning rule
    network.py        layers, and networks of them
    inversion.py      running a layer backwards
    backprop.py       how a network learns
    evaluation.py     a fair test on real data
    separability.py   can any perceptron do this? (an appendix)

Names that begin with an underscore are bookkeeping, and can be skipped.
"""

from .activations import logit, relu, sigmoid, sigmoid_slope, step
from .backprop import (
    ForwardPass,
    Gradient,
    NetworkFit,
    cross_entropy,
    descend,
    forward,
    gradients,
    loss,
    random_network,
    train_network,
    training_epochs,
)
from .datasets import (
    Example,
    as_examples,
    evenly_spaced,
    leaves,
    logic_gate,
    moons,
    rings,
    spirals,
    twenty_points,
)
from .evaluation import Scale, confusion_table, hold_out, majority_baseline, measure_scale
from .inversion import decision_curve, invert_layer
from .matrix import Matrix, SingularMatrixError
from .network import Layer, Network
from .perceptron import (
    Perceptron,
    TrainingRun,
    TrainingStep,
    accuracy,
    train_perceptron,
    training_steps,
)
from .separability import Verdict, separate
from .vector import Vector

__all__ = [
    "Example",
    "ForwardPass",
    "Gradient",
    "Layer",
    "Matrix",
    "Network",
    "NetworkFit",
    "Perceptron",
    "Scale",
    "SingularMatrixError",
    "TrainingRun",
    "TrainingStep",
    "Vector",
    "Verdict",
    "accuracy",
    "as_examples",
    "confusion_table",
    "cross_entropy",
    "decision_curve",
    "descend",
    "evenly_spaced",
    "forward",
    "gradients",
    "hold_out",
    "invert_layer",
    "leaves",
    "logic_gate",
    "logit",
    "loss",
    "majority_baseline",
    "measure_scale",
    "moons",
    "random_network",
    "relu",
    "rings",
    "separate",
    "sigmoid",
    "sigmoid_slope",
    "spirals",
    "step",
    "train_network",
    "train_perceptron",
    "training_epochs",
    "training_steps",
    "twenty_points",
]
