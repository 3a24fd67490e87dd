"""The command that trains on a learner's own table."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from ...common import InputError
from ...tables import (
    ACTIVATIONS,
    LIMITS,
    Experiment,
    Prepared,
    Request,
    Selection,
    TableModel,
    prepare,
    read_table,
    save_model,
)
from ..terminal import Commands, add_command, counting_number, progress
from . import training_report
from .options import DECIMALS, add_reading_options, require_new

MAX_HIDDEN_UNITS = 1000
MAX_EPOCHS = 1_000_000_000
_SMALL_SAMPLE = 5000  # rows: fewer may miss a rare class
_LARGE = 3_000_000  # cells: with more, it is minutes before the first epoch ends


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "train", "train on a CSV file of your own")
    parser.epilog = f"Give a column by its name, or by its number from 1. Limits: {LIMITS}."
    add = parser.add_argument
    add("file", type=Path, metavar="FILE")
    add("--label", metavar="COLUMN", help="the column to predict")
    several: dict[str, Any] = {"nargs": "+", "action": "extend", "default": [], "metavar": "COLUMN"}
    add("--features", **several, help="use only these columns (default: those that hold numbers)")
    add("--ignore", **several, help="leave these columns out")
    add("--categories", **several, help="give each value of these columns a 0/1 feature")
    either = parser.add_mutually_exclusive_group().add_argument
    either("--classes", nargs=2, default=[], metavar=("A", "B"), help="A is class 0, B is class 1")
    either("--positive", metavar="A", help="A is class 1, and all the rest are class 0")
    add("--rows", type=counting_number, metavar="N", help="use a random sample of N rows")
    add(
        "--hidden",
        nargs="+",
        type=counting_number,
        default=[],
        metavar="UNITS",
        help="also train a network, with hidden layers of these sizes",
    )
    add(
        "--activation",
        type=str.lower,
        choices=list(ACTIVATIONS),
        help="that of the hidden layers (default: sigmoid)",
    )
    add("--epochs", type=counting_number, default=200, help="how long to train (default: 200)")
    add("--seed", type=int, default=0, help="chooses the sample, test rows and network's start")
    add_reading_options(parser)
    add("--model", type=Path, metavar="FILE.json", help="save the model, for `perceptron predict`")
    add("--save", type=Path, metavar="DIR", help="save the figures; open no window")
    add("--json", action="store_true", help="print only JSON; draw only with --save")
    parser.set_defaults(command=train)


def train(options: Namespace) -> None:
    if sum(options.hidden) > MAX_HIDDEN_UNITS:
        raise InputError(f"--hidden is limited to {MAX_HIDDEN_UNITS} units in all.")
    if options.epochs > MAX_EPOCHS:
        raise InputError(f"--epochs is limited to {MAX_EPOCHS:,}.")
    require_new(options.model, "--model")
    try:
        return _train(options, _prepare(options))
    except MemoryError:
        pass  # the table is let go of here, which leaves room for the message
    raise InputError("The table is too large for the memory. Use a sample, as in --rows 2000.")


def _train(options: Namespace, table: Prepared) -> None:
    if options.activation and not options.hidden:
        table.notes.append("--activation has no effect without --hidden, as there is no network")
    if not options.json:
        training_report.print_data(table)
    run = partial(
        Experiment,
        hidden=options.hidden,
        epochs=options.epochs,
        seed=options.seed,
        progress=progress if sys.stderr.isatty() or not options.json else _say_nothing,
        activation=ACTIVATIONS[options.activation or "sigmoid"],
    )
    result, without = run(table.data), run(table.without) if table.without else None
    if options.model:
        save_model(TableModel(result.trained, result.scale, table.data.schema), options.model)
    if options.json:
        print(json.dumps(training_report.as_json(table, result, without), indent=2))
    else:
        training_report.print_results(table, result, without)
        if options.model:
            print(f"\nSaved the {'network' if result.network else 'perceptron'} in {options.model}")
    if options.save or not options.json:
        _draw(options, training_report.shown(table.data.selection), result)


def _prepare(options: Namespace) -> Prepared:
    decimal = DECIMALS.get(options.decimal)
    table = read_table(
        options.file, options.encoding, decimal, rows=options.rows, seed=options.seed
    )
    if len(table.rows) * len(table.header) > _LARGE and not (options.json or options.rows):
        print("This table is large. For a quick first try, add --rows 2000.", file=sys.stderr)
    request = Request(*(getattr(options, name) for name in Request._fields))
    try:
        return prepare(table, request, options.seed)
    except InputError as error:
        if len(table.rows) == options.rows and options.rows < _SMALL_SAMPLE:
            cure = f"Only {options.rows} rows were read (--rows), and a larger sample may cure it."
            raise InputError(f"{error}\n{cure}") from None
        raise


def _draw(options: Namespace, data: Selection, result: Experiment) -> None:
    from ...drawing import draw_results, saving_to

    report = _say_nothing if options.json else None
    perceptron = result.perceptron, result.mistakes
    network = (result.network, result.losses) if result.network else None
    with saving_to(options.save, report) if options.save else nullcontext():
        name = options.file.stem
        draw_results(name, data.examples, data.features, data.classes, perceptron, network)


def _say_nothing(*news: object) -> None:
    """With --json, nothing else may be printed."""
