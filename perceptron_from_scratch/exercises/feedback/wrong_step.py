"""The first point at which a learner's training run leaves the right one.

The loop may be written in any style, so we do not watch it from inside. We run it for one epoch,
then two, and so on, to find the epoch; then on that epoch's first example, its first two, and so
on, to find the example.
"""

from contextlib import suppress
from typing import Any

from ...perceptron import Perceptron
from ...vector import Vector
from ..cases import contents, same
from .evidence import Outcome
from .experiments import Ask, Laboratory


def single_steps(outcomes: list[Outcome]) -> list[Outcome]:
    """The runs of one update, if the rule itself is wrong. They show that best."""
    steps = [outcome for outcome in outcomes if _is_one_step(outcome) and outcome.inputs["start"]]
    if any(len(contents(getattr(step.got, "mistakes_per_epoch", 0)) or ()) > 1 for step in steps):
        return []  # they ran for more than the one epoch
    parts = [part for step in steps for part in step.parts if part.path[:1] == ("perceptron",)]
    return [] if all(part.right for part in parts) else steps


def _is_one_step(outcome: Outcome) -> bool:
    return bool(len(outcome.inputs["examples"]) == outcome.inputs["max_epochs"] == 1)


def first_wrong_step(outcome: Outcome, lab: Laboratory) -> str:
    with suppress(LookupError, AttributeError, TypeError, ValueError):  # no run came back
        if lab.library and not _is_one_step(outcome):
            return _search(outcome, lab.learner, lab.library)
    return ""


def _search(outcome: Outcome, theirs: Ask, ours: Ask) -> str:
    examples, start = outcome.inputs["examples"], outcome.inputs["start"]

    def after(ask: Ask, count: int, **changes: Any) -> Any:
        return ask(outcome, outcome.inputs | changes | {"examples": examples[:count]}).perceptron

    before, everything = start or Perceptron(0 * Vector(examples[0].features)), len(examples)
    for epoch in range(1, len(outcome.case.expected.mistakes_per_epoch) + 1):
        right, mine = (after(ask, everything, max_epochs=epoch) for ask in (ours, theirs))
        if not same(mine, right):
            break
        before = right
    else:
        return ""

    if same(mine, before) and len(outcome.got.mistakes_per_epoch) == epoch - 1 > 0:
        return f"Your run is right to the end of epoch {epoch - 1}, but stops there, too soon."
    replay: dict[str, Any] = {"max_epochs": 1} | ({"start": before} if epoch > 1 else {})
    if same(after(theirs, everything, **replay), mine):  # the epoch goes the same way when alone
        for count, (features, label) in enumerate(examples, 1):
            right, mine = (after(ask, count, **replay) for ask in (ours, theirs))
            if not same(mine, right):
                x = Vector(features)
                return (
                    f"First wrong step: epoch {epoch}, example {count}. With {_weights(before)} "
                    f"and x = {x:g}, z is {before.weighted_sum(x):g} and the error is "
                    f"{label} - {before.predict(x)}. That gives {_weights(right)}, "
                    f"and you have {_weights(mine)}."
                )
            before = right
    return (
        f"First wrong step: in epoch {epoch}, which should end with {_weights(right)}. "
        f"You have {_weights(mine)}."
    )


def _weights(perceptron: Perceptron) -> str:
    return f"w = {perceptron.weights:g}, b = {perceptron.bias:g}"
