"""What `train` prints: for people, or as JSON."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from ...common import listed, plural, printable, shortened
from ...multiclass import MulticlassPerceptron
from ...perceptron import Perceptron
from ...tables import Experiment, Prepared, Scores, Selection, separable_if_small
from ..terminal import print_list

_WIDEST = 100  # characters in a line of a table
_MOST_CLASSES = 26  # in a printed confusion table
_MOST_WEIGHTS = 201
_ROUNDING = 1e-9  # updates on standardised features are about 1, so less than this is a true 0


def shown(data: Selection) -> Selection:
    """The selection, with names that are fit to print: short, on one line, and only text."""

    def fit(name: str) -> str:
        return shortened(printable(" ".join(name.split())), _WIDEST)

    features, classes = list(map(fit, data.features)), tuple(map(fit, data.classes))
    return data._replace(label=fit(data.label), features=features, classes=classes)


def print_data(table: Prepared) -> None:
    data = shown(table.data.selection)
    show = partial(print_list, most=12, rest=" (--json lists them all)")
    counts = Counter(label for _, label in data.examples)
    print(f"Label: {data.label}")
    for label, name in enumerate(data.classes):
        print(f"  class {label}: {name} ({plural(counts[label], 'row')})")
    names = data.features
    some = names if len(names) <= 40 else [*names[:5], "...", *names[-2:]]
    print(f"Features ({len(names)}): {', '.join(some)}")
    show("Columns left out", [f"{name}: {why}" for name, why in data.left_out], most=200)
    print(f"Rows used: {len(data.examples)}")
    others = [f"{name}: {plural(count, 'row')}" for name, count in data.other_classes.items()]
    show("Other classes, left out", others)
    show("Rows skipped", [f"line {line}: {why}" for line, why in data.skipped])
    show("Notes", table.notes, most=30)
    print(flush=True)


def print_results(table: Prepared, result: Experiment, without: Experiment | None) -> None:
    """`without` is the same experiment, without the likely give-aways."""
    data = shown(table.data.selection)
    asides = {
        name: f" ({score:.1%} without {printable(listed(table.give_aways, most=4))})"
        for name, score in _test_scores(without).items()
    }
    print(f"Trained on {len(result.training)} rows, and tested on {len(result.test)} others.")
    if result.shared:
        print("The features look like pixels, all in the same units, so they share one scale.")
    commonest = "commoner" if result.classes == 2 else "commonest"
    print(f"Baseline (always answer with the {commonest} class): {result.baseline:.1%}")
    epochs = plural(len(result.mistakes), "epoch")
    ending = f"converged after {epochs}" if result.converged else f"its best in {epochs}"
    scores = result.scores["perceptron"]
    _print_scores(f"Perceptron, {ending}", scores, asides.get("perceptron", ""), data.classes)
    _print_weights(data, result)
    if result.network:
        title = f"Network, after {plural(len(result.losses), 'epoch')}"
        _print_scores(title, result.scores["network"], asides.get("network", ""), data.classes)
    for note in result.notes():
        print(f"\nNote: {note}.")
    if result.classes > 2:
        return
    print(f"\nCan any perceptron separate all {len(data.examples)} rows? ", end="", flush=True)
    verdicts = {
        True: "Yes: they are separable.",
        False: "No: they are not separable.",
        None: "Skipped: on a table this large, the exact test would be slow.",
    }
    print(verdicts[separable_if_small(data.examples)])


def _test_scores(result: Experiment | None) -> dict[str, float]:
    return {name: scores.test_accuracy for name, scores in result.scores.items()} if result else {}


def _print_scores(title: str, scores: Scores, aside: str, classes: Sequence[str]) -> None:
    print(f"\n{title}")
    print(f"  Training accuracy: {scores.train_accuracy:.1%}")
    print(f"  Test accuracy:     {scores.test_accuracy:.1%}{aside}")
    if len(classes) > _MOST_CLASSES:
        print("  The confusion table is too wide to print (--json has it).")
        return
    rows = [f"  really {name}" for name in classes]
    width = max(map(len, rows))
    if len(classes) == 2 or (len(classes) + 1) * width < _WIDEST:
        title, headings = "Test rows", [f"said {name}".rjust(width - 2) for name in classes]
    else:
        title, headings = "Test rows; said class", [f"{n:3}" for n in range(len(classes))]
        rows = [row if classes[n] == str(n) else f"{row} ({n})" for n, row in enumerate(rows)]
    _print_grid(title, headings, rows, [list(map(str, counts)) for counts in scores.confusion])


def _print_weights(data: Selection, result: Experiment) -> None:
    if (len(data.features) + 1) * len(_units(result.best)) > _MOST_WEIGHTS or result.classes > 6:
        print("  The weights are too many to print (--json has them).")
        return
    columns = []
    for standard, raw in zip(_units(result.best), _units(result.perceptron)):
        pairs = [*zip(standard.weights, raw.weights), (raw.bias, raw.bias)]
        columns.append([f"{weight if abs(size) > _ROUNDING else 0: .6g}" for size, weight in pairs])
    names = [*data.features, "bias"]
    if result.classes == 2:
        print(f"  Weights, in the file's own units (a sum above 0 means {data.classes[1]}):")
        for name, weight in zip(names, columns[0]):
            print(f"    {name:{max(map(len, names))}}  {weight}")
    else:
        print("  Weights, in the file's own units (the highest sum wins):")
        _print_grid("", data.classes, [f"  {name}" for name in names], list(zip(*columns)))


def _print_grid(
    title: str, headings: Sequence[str], names: Sequence[str], rows: Sequence[Sequence[str]]
) -> None:
    widths = [max(map(len, column)) for column in zip(headings, *rows)]
    first = max(map(len, [title, *names]))
    for name, cells in zip([title, *names], [headings, *rows]):
        print(f"  {name:{first}}", *(cell.rjust(width) for cell, width in zip(cells, widths)))


def _units(model: Perceptron | MulticlassPerceptron) -> list[Perceptron]:
    if isinstance(model, Perceptron):
        return [model]
    return [Perceptron(weights, bias) for weights, bias in zip(model.weights, model.bias)]


def as_json(table: Prepared, result: Experiment, without: Experiment | None) -> dict[str, Any]:
    data = table.data.selection
    units = _units(result.perceptron)
    weights, biases = [list(unit.weights) for unit in units], [unit.bias for unit in units]
    return {
        "label": data.label,
        "classes": data.classes,
        "features": data.features,
        "columns_left_out": dict(data.left_out),
        "rows_used": len(data.examples),
        "rows_skipped": len(data.skipped),
        "rows_of_other_classes": data.other_classes,
        "skipped": [{"line": line, "reason": reason} for line, reason in data.skipped],
        "filled": [{"line": line, "columns": names} for line, names in data.filled],
        "notes": table.notes + result.notes(),
        "give_aways": table.give_aways,
        "test_accuracy_without_give_aways": _test_scores(without) or None,
        "train_rows": len(result.training),
        "test_rows": len(result.test),
        "baseline": result.baseline,
        "separable": separable_if_small(data.examples),
        "perceptron": {
            **result.scores["perceptron"]._asdict(),
            "converged": result.converged,
            "epochs": len(result.mistakes),
            "weights": weights[0] if result.classes == 2 else weights,
            "bias": biases[0] if result.classes == 2 else biases,
        },
        "network": result.network
        and {**result.scores["network"]._asdict(), "epochs": len(result.losses)},
    }
