"""The playground for one perceptron."""

from math import ceil, log2

from ....perceptron import Perceptron, TrainingStep
from ....vector import Vector
from .actions import OUTPUT, Place, Play, require_small, score
from .links import PERCEPTRON_UNIT
from .points import TABLE
from .shapes import Shape, line, marked, plain, rows_of
from .verdicts import separability, separable_with_bias

_SLOW = 20  # epochs


class PerceptronPlay(Play):
    counters = ("updates", "epochs", "visited")
    _update: TrainingStep | None = None
    _shrink: float | None = None

    def unit(self, name: str) -> Perceptron:
        *weights, bias = (self.settings[each] for each in PERCEPTRON_UNIT)
        return Perceptron(Vector(weights), bias)

    def store(self, name: str, unit: Perceptron) -> None:
        require_small([[*unit.weights, unit.bias]])
        self.settings.update(zip(PERCEPTRON_UNIT, [*unit.weights, unit.bias]))

    def model(self) -> Perceptron:
        return self.unit(OUTPUT)

    def aim(self, tip: Place, shrink: float) -> None:
        """Put the arrow's tip here. The arrow keeps its scale while it is held."""
        weights = Vector([round(shrink * x, 2) + 0.0 for x in tip])
        self.store(OUTPUT, Perceptron(weights, self.settings["b"]))
        self.count_afresh()
        self._shrink = shrink

    def zero(self) -> None:
        self.store(OUTPUT, Perceptron(Vector([0.0, 0.0])))
        self.count_afresh()

    def step(self) -> None:
        """Go on through the examples, in order, to the next mistake, and learn from it."""
        settings, examples, before = self.settings, self.lessons(), self.model()
        wrong = [i for i, (x, label) in enumerate(examples) if before.predict(x) != label]
        if not wrong:
            self.finished = True
            return
        index = next((i for i in wrong if i >= settings["visited"]), wrong[0])
        use_bias = settings["bias"] == "learned"
        after = before.updated(*examples[index], settings["rate"], use_bias=use_bias)
        self.store(OUTPUT, after)
        settings["epochs"] += index < settings["visited"]
        settings.update(visited=index + 1, updates=settings["updates"] + 1)
        self._update = TrainingStep(examples[index], before, after)
        self.finished = all(after.predict(x) == label for x, label in examples)

    def view(self) -> Shape:
        perceptron, examples, shown = self.model(), self.examples(), self.data().window
        wrong = [perceptron.predict(x) != label for x, label in examples]
        update, updates = self._update, self.settings["updates"]
        arrows = [perceptron.weights, *([update.before.weights] if update else [])]
        shrink = self._shrink or self._shrink_to_fit(arrows)
        rows = rows_of(examples)
        separable, overlap = separability(rows, examples)
        verdict, obstacles = self._verdict(separable)
        space = {
            "window": shown[0],
            "names": ["x0", "x1"],
            "points": marked(rows, examples, wrong),
            "lines": [{"unit": OUTPUT, **line(shown, perceptron)}],
            "overlap": plain(overlap),
            "verdict": verdict,
        }
        held_out = self.data().fresh if self.settings["data"] == TABLE else ()
        return {
            "spaces": [space],
            "verdict": verdict,
            "separable": separable and not obstacles,
            "fresh": score([perceptron.predict(x) != y for x, y in held_out]) if held_out else "",
            "arrows": plain(arrow / shrink for arrow in arrows),  # w, then the w before it
            "shrink": shrink,
            "before": update and line(shown, update.before),
            "taught": plain([update.example.features] if update else []),
            "accuracy": score(wrong),
            "progress": f"{updates}, in epoch {self.settings['epochs'] + 1}" if updates else "0",
            "working": self._working(wrong, obstacles),
        }

    def follow(self, x: Vector) -> Shape:
        z, label = self.model().weighted_sum(x), self.model().predict(x)
        return {"words": f"x = {x:.2f} → z = {z:.2f} → class {label}", "at": plain([x])}

    def _verdict(self, separable: bool | None) -> tuple[str, list[str]]:
        """In a few words, and then any reason why training cannot end."""
        if separable is None:
            return "no points yet", []
        if not separable:
            return "not separable", ["No line separates the classes, so training never ends."]
        bias = self.settings["b"]
        if self.settings["bias"] == "fixed" and not separable_with_bias(self.examples(), bias):
            return "not separable with this bias", [
                f"While the bias stays at {bias:g}, no weights get every point right, so training "
                "never ends. Move the bias, or let it be learned."
            ]
        return "separable", []

    def _shrink_to_fit(self, arrows: list[Vector]) -> float:
        """The power of two by which these arrows must be divided, to stay in the window."""
        (low, high), _ = self.data().window
        reach = max(x / (0.9 * (high if x > 0 else low)) for arrow in arrows for x in arrow)
        return 2.0 ** ceil(log2(max(1, reach)))

    def _working(self, wrong: list[bool], obstacles: list[str]) -> list[str]:
        """The last update in words and numbers, or else what the next step will do."""
        done = [] if any(wrong) else ["Every point is right, so the rule changes nothing more."]
        if any(wrong) and self.settings["bias"] == "fixed" and self.settings["epochs"] >= _SLOW:
            done = ["With the bias fixed, the steps may be too long ever to land. Lower the rate."]
        done = obstacles or done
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
