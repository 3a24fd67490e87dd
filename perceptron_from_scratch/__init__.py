"""What a perceptron does and sees, in pure Python.

Read the files in this order. Each uses only the ones before it.

    vector.py         lists of numbers, and the dot product
    matrix.py         stacked vectors, their products and the 2 x 2 inverse
    activations.py    step, sigmoid, logit and relu, and slopes
    datasets.py       labelled points to learn from
    perceptron.py     the perceptron and its learning rule
    network.py        layers, and networks of them
    inversion.py      running a layer backwards
    tuning.py         the slope, starting weights and rate for each activation
    backprop.py       how a network learns
    multiclass.py     a perceptron for many classes
    probabilities.py  softmax, and a network for many classes
    evaluation.py     a fair test on real data
    separability.py   can any perceptron do this? (an appendix)

Names that begin with an underscore are bookkeeping, and can be skipped.
"""

from math import tanh

from .activations import logit, relu, relu_slope, sigmoid, sigmoid_slope, step, tanh_slope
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
    unit_gradient,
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
from .multiclass import (
    MulticlassEpoch,
    MulticlassPerceptron,
    MulticlassRun,
    as_class_examples,
    multiclass_epochs,
    one_hot,
    train_multiclass,
    winner,
)
from .network import Layer, Network
from .perceptron import (
    Epoch,
    Perceptron,
    TrainingRun,
    TrainingStep,
    accuracy,
    perceptron_epochs,
    train_perceptron,
    training_steps,
)
from .probabilities import (
    SoftmaxNetwork,
    SoftmaxPass,
    identity,
    random_softmax_network,
    softmax,
    softmax_cross_entropy,
    softmax_epochs,
    softmax_forward,
    softmax_loss,
    train_softmax,
)
from .separability import Verdict, separate
from .tuning import layer_slopes, slope_at, slope_of, with_slope
from .vector import Vector

__all__ = [
    "Epoch",
    "Example",
    "ForwardPass",
    "Gradient",
    "Layer",
    "Matrix",
    "MulticlassEpoch",
    "MulticlassPerceptron",
    "MulticlassRun",
    "Network",
    "NetworkFit",
    "Perceptron",
    "Scale",
    "SingularMatrixError",
    "SoftmaxNetwork",
    "SoftmaxPass",
    "TrainingRun",
    "TrainingStep",
    "Vector",
    "Verdict",
    "accuracy",
    "as_class_examples",
    "as_examples",
    "confusion_table",
    "cross_entropy",
    "decision_curve",
    "descend",
    "evenly_spaced",
    "forward",
    "gradients",
    "hold_out",
    "identity",
    "invert_layer",
    "layer_slopes",
    "leaves",
    "logic_gate",
    "logit",
    "loss",
    "majority_baseline",
    "measure_scale",
    "moons",
    "multiclass_epochs",
    "one_hot",
    "perceptron_epochs",
    "random_network",
    "random_softmax_network",
    "relu",
    "relu_slope",
    "rings",
    "separate",
    "sigmoid",
    "sigmoid_slope",
    "slope_at",
    "slope_of",
    "softmax",
    "softmax_cross_entropy",
    "softmax_epochs",
    "softmax_forward",
    "softmax_loss",
    "spirals",
    "step",
    "tanh",
    "tanh_slope",
    "train_multiclass",
    "train_network",
    "train_perceptron",
    "train_softmax",
    "training_epochs",
    "training_steps",
    "twenty_points",
    "unit_gradient",
    "winner",
    "with_slope",
]
