"""The window of `perceptron play`: chapter 15's sliders, and controls for everything else."""

from collections.abc import Callable, Iterable
from typing import Any

from matplotlib.widgets import Button, RadioButtons, Slider

from ...datasets import Example
from ...vector import Vector
from ..play_state import ACTIVATIONS, DATA_SETS
from ..style import CLASS_NAMES
from .weight_sliders import WeightSliders


class Playground(WeightSliders):
    """Every number of a 2-2-1 network on a slider, a choice of data, and live training."""

    def __init__(self) -> None:
        self.training = False
        super().__init__("What does the output unit see?")
        self.figure.canvas.mpl_connect("button_press_event", self._add_point)
        self.timer = self.figure.canvas.new_timer(interval=30)
        self.figure.canvas.mpl_connect("close_event", lambda _: self.pause())
        self.timer.add_callback(self.train_a_little)

    def add_controls(self) -> None:
        for unit, name in enumerate(["hidden unit 0", "hidden unit 1", "output unit"]):
            left = 0.11 + 0.32 * unit
            self.figure.text(left + 0.09, 0.24, name, ha="center", fontweight="bold", fontsize=10)
            source = "h" if unit == 2 else "x"
            for entry, label in enumerate([f"weight of {source}0", f"weight of {source}1", "bias"]):
                self.add_slider(unit, entry, label, (left, 0.195 - 0.042 * entry, 0.18, 0.035))
        place = self.figure.add_axes((0.75, 0.04, 0.18, 0.035))
        self.threshold = Slider(
            place, "threshold", 0.01, 0.99, valinit=0.5, valstep=0.01, initcolor="none"
        )
        self.threshold.label.set_fontsize(9)
        self.threshold.drawon = False
        self.threshold.on_changed(self._set_threshold)

        self.activation = self._choice("activation", ACTIVATIONS, 0.555, self._set_activation)
        self.data_set = self._choice("data", DATA_SETS, 0.395, self._set_data)
        self.new_label = self._choice("a click adds", CLASS_NAMES, 0.31, lambda _: None)
        actions = {
            "Train": self.train,
            "Pause": self.pause,
            "Reset": self.reset,
            "Random weights": self.randomise,
        }
        self.buttons = {
            name: self._button(name, 0.05 + 0.15 * position, action)
            for position, (name, action) in enumerate(actions.items())
        }

    def _choice(
        self, title: str, options: Iterable[str], bottom: float, action: Callable[[Any], None]
    ) -> RadioButtons:
        names = list(options)
        ax = self.figure.add_axes((0.81, bottom, 0.12, 0.027 * len(names)), frame_on=False)
        ax.set_title(title, fontsize=10, fontweight="bold", loc="left", pad=0)
        choice = RadioButtons(ax, names, useblit=False)
        choice.on_clicked(action)
        return choice

    def _button(self, name: str, left: float, action: Callable[[], None]) -> Button:
        ax = self.figure.add_axes((left, 0.03, 0.135, 0.05))
        button = Button(ax, name, color="0.9", hovercolor="0.9", useblit=False)
        button.on_clicked(lambda _: action())
        return button

    def all_sliders(self) -> list[Slider]:
        return [*self.sliders.values(), self.threshold]

    def train(self) -> None:
        """Start training. A step has no slope to learn by, so it gives way to the sigmoid."""
        if self.state.activation == "step":
            self.activation.set_active(0)
        self.training = True
        self.timer.start()

    def pause(self) -> None:
        self.training = False
        self.timer.stop()

    def reset(self) -> None:
        self.pause()
        self.state.reset()
        self._follow_state()

    def randomise(self) -> None:
        self.state.randomise()
        self._follow_state()

    def train_a_little(self) -> None:
        """A few epochs: fewer for more examples, so that each call takes about as long."""
        if self.training:
            self.state.train(max(1, min(20, 300 // len(self.state.examples))))
            self._follow_state()

    def _follow_state(self) -> None:
        """Move the sliders to the state's values, widening any whose value has outgrown it."""
        moves = [(self.threshold, self.state.threshold)]
        for (unit, entry), slider in self.sliders.items():
            value = self.state.units[unit][entry]
            limit = 20 * (1 + int(abs(value) / 20.001))
            slider.valmin, slider.valmax = -limit, limit
            slider.ax.set_xlim(-limit, limit)
            slider.poly.set(x=-limit)
            moves.append((slider, value))
        for slider, value in moves:
            slider.eventson = False
            slider.set_val(value)
            slider.eventson = True
        self.redraw()

    def _set_threshold(self, value: float) -> None:
        self.state.threshold = float(value)
        self.redraw()

    def _set_activation(self, name: str) -> None:
        self.pause()
        self.state.activation = name
        self.redraw()

    def _set_data(self, name: str) -> None:
        self.state.choose_data(name)
        self.redraw()

    def _add_point(self, event: Any) -> None:
        zooming = self.figure.canvas.widgetlock.locked()
        if event.inaxes is self.inputs and not zooming:
            place = Vector([float(event.xdata), float(event.ydata)])
            label = CLASS_NAMES.index(self.new_label.value_selected)
            self.state.examples.append(Example(place, label))
            self.redraw()
