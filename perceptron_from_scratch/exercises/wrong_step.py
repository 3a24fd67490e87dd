"""The first point at which a learner's training run leaves the right one.

The loop may be written in any style, so we do not watch it from inside. We run it for one epoch,
then two, and so on, to find the epoch; then on that epoch's first example, its first two, and so
on, to find the example.
"""

from collections.abc import Callable
from typing import Any

from ..datasets import as_examples
from ..perceptron import Perceptron, TrainingRun, train_perceptron
from ..vector import Vector
from .suite.support import Case, call_text, same


def first_wrong_step(case: Case, got: Any, attempt: Callable[[str], Any]) -> str:
    """Explain a failed case of train_perceptron. `attempt` makes a call on the learner's code."""
    [data], options = case.arguments, case.options

    def theirs(count: int, **changes: Any) -> Any:
        run = attempt(call_text("train_perceptron", (data[:count],), options | changes))
        return getattr(run, "perceptron", None)

    def ours(count: int, **changes: Any) -> Perceptron:
        return train_perceptron(data[:count], **(options | changes)).perceptron

    examples, everything = as_examples(data), len(data)
    before = options.get("start") or Perceptron(Vector([0] * len(examples[0].features)))
    for epoch in range(1, len(case.expected.mistakes_per_epoch) + 1):
        right, mine = ours(everything, max_epochs=epoch), theirs(everything, max_epochs=epoch)
        if not same(mine, right):
            break
        before = right
    else:
        return _other_fields(got, case.expected)
    if type(mine).__name__ != "Perceptron":
        return ""

    replay = {"max_epochs": 1} | ({"start": before} if epoch > 1 else {})
    if same(theirs(everything, **replay), mine):  # the epoch goes the same way when run alone
        for count, (x, label) in enumerate(examples, 1):
            after, their_after = ours(count, **replay), theirs(count, **replay)
            if type(their_after).__name__ != "Perceptron":
                break
            if not same(their_after, after):
                error = label - before.predict(x)
                rate = options.get("learning_rate", 1)
                moves = f" + {rate:g} * {error}" if options.get("use_bias", True) else ", as before"
                return (
                    f"First wrong step: epoch {epoch}, example {count}: x = {x:g}, label {label}.\n"
                    f"  Before it:  {_weights(before)}\n"
                    f"  z = {before.weights:g} . {x:g} + {before.bias:g} = "
                    f"{before.weighted_sum(x):g}, so the prediction is {before.predict(x)} "
                    f"and the error is {label} - {before.predict(x)} = {error}.\n"
                    f"  new w = {before.weights:g} + {rate:g} * {error} * {x:g}\n"
                    f"  new b = {before.bias:g}{moves}\n"
                    f"  Right:      {_weights(after)}\n"
                    f"  Yours:      {_weights(their_after)}"
                )
            before = after
    return (
        f"First wrong step: in epoch {epoch}. At its end:\n"
        f"  Right:      {_weights(right)}\n"
        f"  Yours:      {_weights(mine)}"
    )


def _other_fields(got: Any, expected: TrainingRun) -> str:
    if type(got).__name__ != "TrainingRun":
        return ""
    wrong = [name for name, a, b in zip(expected._fields, got, expected) if not same(a, b)]
    return f"Your weights are right at the end of every epoch. What differs: {', '.join(wrong)}."


def _weights(perceptron: Perceptron) -> str:
    return f"w = {perceptron.weights:g}, b = {perceptron.bias:g}"
