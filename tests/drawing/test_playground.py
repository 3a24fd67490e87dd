from itertools import product

import matplotlib.pyplot as plt
import pytest
from matplotlib.backend_bases import MouseEvent

from perceptron_from_scratch.drawing import ACTIVATIONS, DATA_SETS, Playground, WeightSliders


@pytest.fixture
def play():
    yield Playground()
    plt.close("all")


def test_chapter_15s_sliders_change_the_verdict():
    view = WeightSliders()
    assert len(view.sliders) == 4
    assert "100%" in view.status.get_text() and "space: separable" in view.status.get_text()
    view.sliders[0, 0].set_val(0)
    assert "not separable" in view.status.get_text()
    plt.close("all")


@pytest.mark.parametrize("activation", range(len(ACTIVATIONS)))
def test_singular_and_zero_weights_do_not_break_it(play, activation):
    play.activation.set_active(activation)
    for slider in play.sliders.values():
        slider.set_val(0)
    assert "singular" in play.status.get_text() and "accuracy: 65%" in play.status.get_text()
    for (unit, entry), value in zip(product((0, 1), repeat=2), [1, 2, 10, 20]):
        play.sliders[unit, entry].set_val(value)
    play.figure.canvas.draw()
    assert "singular" in play.status.get_text()


def test_the_step_and_the_threshold_change_the_accuracy(play):
    play.activation.set_active(1)
    assert "95%" in play.status.get_text() and "not separable" in play.status.get_text()
    play.threshold.set_val(0.9)
    assert "65%" in play.status.get_text()


def test_each_data_set_can_be_chosen(play):
    for index, make in enumerate(DATA_SETS.values()):
        play.data_set.set_active(index)
        assert play.state.examples == make()


def test_a_click_adds_a_point_and_reset_removes_it(play):
    play.figure.canvas.draw()
    play.new_label.set_active(1)
    for panel, place in [(play.inputs, (-2, -1)), (play.hidden, (0.5, 0.5))]:
        pixel = panel.transData.transform(place)
        event = MouseEvent("button_press_event", play.figure.canvas, *pixel, button=1)
        play.figure.canvas.callbacks.process(event.name, event)
    [(place, label)] = play.state.examples[20:]
    assert (list(place), label) == (pytest.approx([-2, -1], abs=0.02), 1)
    play.reset()
    assert len(play.state.examples) == 20


@pytest.mark.parametrize("name", ["tanh", "ReLU"])
def test_training_keeps_an_activation_that_has_a_slope(play, name):
    play.activation.set_active(list(ACTIVATIONS).index(name))
    play.randomise()
    before = play.state.accuracy()
    play.train()
    play.train_a_little()
    assert play.state.activation == name and play.state.accuracy() > before
    low, high = play.hidden.get_xlim()
    assert all(low < h < high for seen, _ in play.state.seen() for h in seen)


def test_the_sliders_follow_the_training_until_it_is_paused(play):
    play.data_set.set_active(1)
    play.activation.set_active(1)
    play.randomise()
    play.train()
    for _ in range(15):
        play.train_a_little()
    assert play.state.activation == "sigmoid" and "accuracy: 100%" in play.status.get_text()
    assert all(s.val == play.state.units[unit][entry] for (unit, entry), s in play.sliders.items())
    play.pause()
    play.train_a_little()
    assert play.state.epochs == 300
