"""The playground for one perceptron."""

from math import ceil, log2

from ....common import InputError
from ....perceptron import Perceptron, TrainingStep
from ....vector import Vector
from .actions import Place, Play, score, separability
from .links import PERCEPTRON_UNIT, window
from .shapes import Shape, line, marked, plain


class PerceptronPlay(Play):
    units = (PERCEPTRON_UNIT,)
    counters = ("updates", "epochs", "visited")
    _update: TrainingStep | None = None
    _shrink: float | None = None

    def aim(self, tip: Place, shrink: float) -> None:
        """Put the arrow's tip here. The arrow keeps its scale while it is held."""
        weights = Vector([round(shrink * x, 2) + 0.0 for x in tip])
        self.store({0: Perceptron(weights, self.settings["b"])})
        self.count_afresh()
        self._shrink = shrink

    def zero(self) -> None:
        self.store({0: Perceptron(Vector([0.0, 0.0]))})
        self.count_afresh()

    def step(self) -> None:
        """Go on through the examples, in order, to the next mistake, and learn from it."""
        settings, examples, before = self.settings, self.examples(), self.unit(0)
        if not examples:
            raise InputError("There is nothing to learn from. Add some points first.")
        wrong = [i for i, (x, label) in enumerate(examples) if before.predict(x) != label]
        if not wrong:
            self.finished = True
            return
        index = next((i for i in wrong if i >= settings["visited"]), wrong[0])
        use_bias = settings["bias"] == "learned"
        after = before.updated(*examples[index], settings["rate"], use_bias=use_bias)
        self.store({0: after})
        settings["epochs"] += index < settings["visited"]
        settings.update(visited=index + 1, updates=settings["updates"] + 1)
        self._update = TrainingStep(examples[index], before, after)
        self.finished = all(after.predict(x) == label for x, label in examples)

    def view(self, pointer: Vector | None) -> Shape:
        perceptron, examples, shown = self.unit(0), self.examples(), window(self.settings)
        wrong = [perceptron.predict(x) != label for x, label in examples]
        update, updates = self._update, self.settings["updates"]
        arrows = [perceptron.weights, *([update.before.weights] if update else [])]
        shrink = self._shrink or self._shrink_to_fit(arrows)
        return {
            "window": shown[0],
            "points": marked(examples, wrong),
            "lines": [line(shown, perceptron)],
            "arrows": plain(arrow / shrink for arrow in arrows),  # w, then the w before it
            "shrink": shrink,
            "before": update and line(shown, update.before),
            "taught": plain([update.example.features] if update else []),
            "accuracy": score(wrong),
            "progress": f"{updates}, in epoch {self.settings['epochs'] + 1}" if updates else "0",
            "working": self._working(wrong),
            "pointer": pointer and _pointed_at(perceptron, pointer),
            **separability(examples),
        }

    def _shrink_to_fit(self, arrows: list[Vector]) -> float:
        """The power of two by which these arrows must be divided, to stay in the window."""
        (low, high), _ = window(self.settings)
        reach = max(x / (0.9 * (high if x > 0 else low)) for arrow in arrows for x in arrow)
        return 2.0 ** ceil(log2(max(1, reach)))

    def _working(self, wrong: list[bool]) -> list[str]:
        """The last update in words and numbers, or else what the next step will do."""
        done = [] if any(wrong) else ["Every point is right, so the rule changes nothing more."]
        if not self._update:
            if not wrong:
                return ["Click or tap the picture to add a point."]
            return done or ["Step finds the next point that is wrong, and learns from it."]
        (x, label), before, after = self._update
        change = f"{'+' if label else '-'} {self.settings['rate']:g}"
        bias = f"b = {before.bias:.2f} {change} = {after.bias:.2f}"
        return [
            f"At x = {x:.2f}, z was {before.weighted_sum(x):.2f}, so it predicted {1 - label}. "
            f"The label is {label}: {'add' if label else 'subtract'} x.",
            f"w = {before.weights:.2f} {change} × {x:.2f} = {after.weights:.2f}",
            bias if self.settings["bias"] == "learned" else f"b stays at {after.bias:.2f}",
            *done,
        ]


def _pointed_at(perceptron: Perceptron, x: Vector) -> Shape:
    z = perceptron.weighted_sum(x)
    return {"words": f"x = {x:.2f} → z = {z:.2f} → class {perceptron.predict(x)}"}
