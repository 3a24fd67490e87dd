"""The figures of `perceptron train`."""

from collections.abc import Sequence

from ...datasets import Example
from ...multiclass import MulticlassPerceptron
from ...network import Network
from ...perceptron import Perceptron
from ..output import figure, show
from .charts import series
from .classes import class_regions
from .plane import boundary, frame, half_planes, points, window_around
from .warps import regions


def draw_results(
    name: str,
    examples: Sequence[Example],
    features: Sequence[str],
    classes: Sequence[str],
    perceptron: tuple[Perceptron | MulticlassPerceptron, Sequence[int]],
    network: tuple[Network, Sequence[float]] | None,
) -> None:
    """The learning curves and, for two features, the boundaries. A model comes with its curve."""
    panels = figure(f"Learning from {name}", columns=2 if network else 1)
    series(panels[0], {"": perceptron[1]}, ("epoch", "mistakes"), "Perceptron")
    if network:
        series(panels[1], {"": network[1]}, ("epoch", "loss"), "Network")
    show(f"{name}_learning_curve", "How training went, epoch by epoch.")
    if len(features) != 2:
        return

    panels = figure(f"The boundary for {name}", columns=2 if network else 1)
    for panel, title in zip(panels, ["Perceptron", "Network"]):
        frame(panel, window_around(examples), title, features, equal=False)
        points(panel, examples, [f"{label}: {text}" for label, text in enumerate(classes)])
    if isinstance(perceptron[0], Perceptron):
        half_planes(panels[0], perceptron[0])
        boundary(panels[0], perceptron[0], "decision boundary")
    else:
        class_regions(panels[0], perceptron[0])
    if network:
        regions(panels[1], network[0])
    show(f"{name}_boundary", "Every row used, and where the prediction changes.")
