"""The textbook's files."""

# Each file uses only the ones before it.
TEXTBOOK = (
    "_checks",
    "vector",
    "matrix",
    "activations",
    "datasets",
    "perceptron",
    "network",
    "_sampling",
    "inversion",
    "backprop",
    "evaluation",
    "separability",
    "_geometry",
)
