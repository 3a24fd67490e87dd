"""The command for a learner's own table: train."""

import json
from argparse import Namespace
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from ..tables import Selection, read_table, select
from ..tables.experiment import (
    MAX_VERDICT_FEATURES,
    MAX_VERDICT_SIZE,
    Experiment,
    Scores,
    separable_if_small,
)
from ..tables.reading import MAX_COLUMNS, MAX_ROWS
from .terminal import Commands, add_command, counting_number, plural, print_list, progress

MAX_HIDDEN_UNITS = 1000


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "train", "train on a CSV file of your own")
    parser.epilog = (
        "Give a column by its name, or by its number from 1. "
        f"Limits: 5 MB, {MAX_ROWS:,} rows, {MAX_COLUMNS} columns."
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE")
    add("--label", metavar="COLUMN", help="the column to predict")
    several: dict[str, Any] = {"nargs": "+", "action": "extend", "default": [], "metavar": "COLUMN"}
    add("--features", **several, help="use only these columns (default: those that hold numbers)")
    add("--ignore", **several, help="leave these columns out")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--classes", nargs=2, default=[], metavar=("A", "B"), help="A is class 0, B is class 1")
    either("--positive", metavar="A", help="A is class 1, and all the rest are class 0")
    add(
        "--hidden",
        nargs="+",
        type=counting_number,
        default=[],
        metavar="UNITS",
        help="also train a network, with hidden layers of these sizes",
    )
    add("--epochs", type=counting_number, default=200, help="how long to train (default: 200)")
    add("--seed", type=int, default=0, help="chooses the test rows and the network's start")
    add("--encoding", default="utf-8", help="the file's text encoding (default: utf-8)")
    add("--decimal", choices=["point", "comma"], help="the decimal mark, if the file leaves doubt")
    add("--save", type=Path, metavar="DIR", help="save the figures; open no window")
    add("--json", action="store_true", help="print only JSON; draw only with --save")
    parser.set_defaults(command=train)


def train(options: Namespace) -> None:
    if sum(options.hidden) > MAX_HIDDEN_UNITS:
        raise ValueError(f"--hidden is limited to {MAX_HIDDEN_UNITS} units in all.")
    decimal = {"point": ".", "comma": ",", None: None}[options.decimal]
    table = read_table(options.file, options.encoding, decimal)
    data = select(
        table, options.label, options.features, options.ignore, options.classes, options.positive
    )
    if not options.json:
        _print_data(data, table.notes)
    report = _say_nothing if options.json else progress
    result = Experiment(data.examples, options.hidden, options.epochs, options.seed, report)
    if options.json:
        print(json.dumps(_as_json(data, table.notes, result), indent=2))
    else:
        _print_results(data, result)
    if options.save or not options.json:
        _draw(options, data, result)


def _draw(options: Namespace, data: Selection, result: Experiment) -> None:
    from ..drawing import saving_to
    from ..drawing.results import draw_results

    report = _say_nothing if options.json else None
    perceptron = result.perceptron, result.mistakes
    network = (result.network, result.losses) if result.network else None
    with saving_to(options.save, report) if options.save else nullcontext():
        name = options.file.stem
        draw_results(name, data.examples, data.features, data.classes, perceptron, network)


def _say_nothing(*news: object) -> None:
    """With --json, nothing else may be printed."""


def _print_data(data: Selection, notes: list[str]) -> None:
    listed = partial(print_list, most=12, rest=" (--json lists them all)")
    ones = sum(label for _, label in data.examples)
    print(f"Label: {data.label}")
    print(f"  class 0: {data.classes[0]} ({plural(len(data.examples) - ones, 'row')})")
    print(f"  class 1: {data.classes[1]} ({plural(ones, 'row')})")
    print(f"Features ({len(data.features)}): {', '.join(data.features)}")
    listed("Columns left out", [f"{name}: {why}" for name, why in data.left_out], most=200)
    print(f"Rows used: {len(data.examples)}")
    others = [f"{name}: {plural(count, 'row')}" for name, count in data.other_classes.items()]
    listed("Other classes, left out", others)
    listed("Rows skipped", [f"line {line}: {why}" for line, why in data.skipped])
    listed("Notes", notes)
    print(flush=True)


def _print_results(data: Selection, result: Experiment) -> None:
    print(f"Trained on {len(result.training)} rows, and tested on {len(result.test)} others.")
    print(f"Baseline (always answer with the commoner class): {result.baseline:.1%}")
    epochs = plural(len(result.mistakes), "epoch")
    ending = f"converged after {epochs}" if result.converged else f"its best in {epochs}"
    _print_scores(f"Perceptron, {ending}", result.scores(result.perceptron), data.classes)
    print(f"  Weights, in the file's own units (a sum above 0 means {data.classes[1]}):")
    width = max(map(len, [*data.features, "bias"]))
    weights = [*result.perceptron.weights, result.perceptron.bias]
    for name, weight in zip([*data.features, "bias"], weights):
        print(f"    {name:{width}}  {weight: .6g}")
    if result.network:
        title = f"Network, after {plural(len(result.losses), 'epoch')}"
        _print_scores(title, result.scores(result.network), data.classes)

    print(f"\nCan any perceptron separate all {len(data.examples)} rows? ", end="", flush=True)
    verdicts = {
        True: "Yes: they are separable.",
        False: "No: they are not separable.",
        None: f"Skipped. The exact test is limited to {MAX_VERDICT_FEATURES} features, "
        f"and to {MAX_VERDICT_SIZE:,} for rows x features x features.",
    }
    print(verdicts[separable_if_small(data.examples)])


def _print_scores(title: str, scores: Scores, classes: tuple[str, str]) -> None:
    print(f"\n{title}")
    print(f"  Training accuracy: {scores.train_accuracy:.1%}")
    print(f"  Test accuracy:     {scores.test_accuracy:.1%}")
    width = max(map(len, classes)) + len("really ")
    print(f"  {'Test rows':{width + 2}}", *(f"{'said ' + name:>{width}}" for name in classes))
    for name, counts in zip(classes, scores.confusion):
        print(f"    {'really ' + name:{width}}", *(f"{count:{width}}" for count in counts))


def _as_json(data: Selection, notes: list[str], result: Experiment) -> dict[str, Any]:
    return {
        "label": data.label,
        "classes": data.classes,
        "features": data.features,
        "columns_left_out": dict(data.left_out),
        "rows_used": len(data.examples),
        "rows_skipped": len(data.skipped),
        "rows_of_other_classes": data.other_classes,
        "skipped": [{"line": line, "reason": reason} for line, reason in data.skipped],
        "notes": notes,
        "train_rows": len(result.training),
        "test_rows": len(result.test),
        "baseline": result.baseline,
        "separable": separable_if_small(data.examples),
        "perceptron": {
            **result.scores(result.perceptron)._asdict(),
            "converged": result.converged,
            "epochs": len(result.mistakes),
            "weights": list(result.perceptron.weights),
            "bias": result.perceptron.bias,
        },
        "network": result.network
        and {**result.scores(result.network)._asdict(), "epochs": len(result.losses)},
    }
