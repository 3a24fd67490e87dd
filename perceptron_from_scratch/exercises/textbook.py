"""The textbook's files."""

# Each file uses only the ones before it.
TEXTBOOK = (
    "_checks",
    "_extremes",
    "vector",
    "_examples",
    "matrix",
    "activations",
    "datasets",
    "perceptron",
    "network",
    "_sampling",
    "_far_arms",
    "inversion",
    "tuning",
    "backprop",
    "multiclass",
    "probabilities",
    "evaluation",
    "separability",
    "_geometry",
)
