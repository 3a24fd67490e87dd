import matplotlib.pyplot as plt
import pytest

from perceptron_from_scratch import Perceptron, Vector, drawing


@pytest.fixture
def panel():
    [ax] = drawing.figure("A test")
    drawing.frame(ax, ((-2, 2), (-1, 1)))
    yield ax
    plt.close("all")


@pytest.mark.parametrize(
    ("weights", "bias", "ends"),
    [([1, 0], -1, [(1, -1), (1, 1)]), ([0, 2], -1, [(-2, 0.5), (2, 0.5)])],
)
def test_a_boundary_runs_from_edge_to_edge(panel, weights, bias, ends):
    drawing.boundary(panel, Perceptron(Vector(weights), bias))
    assert sorted(zip(*panel.lines[0].get_data())) == ends


def test_nothing_to_draw_leaves_the_panel_alone(panel):
    drawing.boundary(panel, Perceptron(Vector([0, 0])), dashed=True)
    drawing.boundary(panel, Perceptron(Vector([1, 1]), 99))
    drawing.ring(panel, [], "none")
    drawing.dots(panel, [])
    assert not panel.lines


def test_each_of_many_classes_has_a_look_of_its_own(panel):
    drawing.points(panel, [([label, 0], label) for label in range(26)], names=["a", "b", "c"])
    assert len({(line.get_marker(), line.get_color()) for line in panel.lines}) == 26
    assert [line.get_label() for line in panel.lines[2:4]] == ["c", "class 3"]
