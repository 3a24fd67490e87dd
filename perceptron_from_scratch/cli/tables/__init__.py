"""The commands for a learner's own table: train, and predict."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext, redirect_stdout
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from ...tables import Selection, TableModel, load_model, read_table, save_model
from ...tables.encoding import Schema
from ...tables.experiment import Experiment
from ...tables.layout import MAX_COLUMNS
from ...tables.lines import MAX_BYTES
from ...tables.models import ACTIVATIONS
from ...tables.predicting import predict_table
from ...tables.reading import MAX_ROWS
from ...tables.selecting import select_in_full
from ..terminal import Commands, add_command, counting_number, progress
from . import reports

MAX_HIDDEN_UNITS = 1000
_LIMITS = f"Limits: {MAX_BYTES // 10**6} MB, {MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns."
_LARGE = 3_000_000  # cells: with more, it is minutes before the first epoch ends
_DECIMALS = {"point": ".", "comma": ","}


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "train", "train on a CSV file of your own")
    parser.epilog = f"Give a column by its name, or by its number from 1. {_LIMITS}"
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
    _add_reading_options(parser)
    add("--model", type=Path, metavar="FILE.json", help="save the model, for `perceptron predict`")
    add("--save", type=Path, metavar="DIR", help="save the figures; open no window")
    add("--json", action="store_true", help="print only JSON; draw only with --save")
    parser.set_defaults(command=train)

    parser = add_command(commands, "predict", "give a saved model's answers for a CSV file")
    parser.epilog = f"Columns are found by name or, with no header, by position. {_LIMITS}"
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="a file from `perceptron train --model`")
    add("file", type=Path, metavar="FILE")
    add("--out", type=Path, metavar="FILE.csv", help="a new file for the answers (default: print)")
    _add_reading_options(parser)
    parser.set_defaults(command=predict)


def _add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--encoding", default="utf-8", help="the file's text encoding (default: utf-8)")
    add("--decimal", choices=list(_DECIMALS), help="the decimal mark, if the file leaves doubt")


def train(options: Namespace) -> None:
    if sum(options.hidden) > MAX_HIDDEN_UNITS:
        raise ValueError(f"--hidden is limited to {MAX_HIDDEN_UNITS} units in all.")
    _require_new(options.model, "--model")
    data, schema, notes = _read(options)
    if options.activation and not options.hidden:
        notes.append("--activation has no effect without --hidden, as there is no network")
    if not options.json:
        reports.print_data(data, notes)
    report = progress if sys.stderr.isatty() or not options.json else _say_nothing
    activation = ACTIVATIONS[options.activation or "sigmoid"]
    result = Experiment(
        data.examples, options.hidden, options.epochs, options.seed, report, activation
    )
    if options.model:
        options.model.parent.mkdir(parents=True, exist_ok=True)
        save_model(TableModel(result.trained, result.scale, schema), options.model)
    if options.json:
        print(json.dumps(reports.as_json(data, notes, result), indent=2))
    else:
        reports.print_results(data, result)
        if options.model:
            print(f"\nSaved the {'network' if result.network else 'perceptron'} in {options.model}")
    if options.save or not options.json:
        _draw(options, data, result)


def _read(options: Namespace) -> tuple[Selection, Schema, list[str]]:
    decimal = _DECIMALS.get(options.decimal)
    table = read_table(
        options.file, options.encoding, decimal, rows=options.rows, seed=options.seed
    )
    if len(table.rows) * len(table.header) > _LARGE and not (options.json or options.rows):
        print("This table is large. For a quick first try, add --rows 2000.", file=sys.stderr)
    columns = options.label, options.features, options.ignore
    try:
        data, schema, warnings = select_in_full(
            table, *columns, options.classes, options.positive, options.categories
        )
    except ValueError as error:
        if len(table.rows) == options.rows:
            cure = f"Only {options.rows} rows were read (--rows), and a larger sample may cure it."
            raise ValueError(f"{error}\n{cure}") from None
        raise
    return data, schema, table.notes + warnings


def _draw(options: Namespace, data: Selection, result: Experiment) -> None:
    from ...drawing import saving_to
    from ...drawing.results import draw_results

    report = _say_nothing if options.json else None
    perceptron = result.perceptron, result.mistakes
    network = (result.network, result.losses) if result.network else None
    with saving_to(options.save, report) if options.save else nullcontext():
        name = options.file.stem
        draw_results(name, data.examples, data.features, data.classes, perceptron, network)


def predict(options: Namespace) -> None:
    _require_new(options.out, "--out")
    model, decimal = load_model(options.model), _DECIMALS.get(options.decimal)
    answers = predict_table(model, options.file, options.encoding, decimal, progress)
    if options.out:
        options.out.parent.mkdir(parents=True, exist_ok=True)
        with options.out.open("x", encoding="utf-8", newline="") as file:
            answers.write(file)
        reports.print_answers(answers)
        print(f"Saved {options.out}")
    else:
        if isinstance(sys.stdout, TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # as with --out, whatever the locale
        answers.write(sys.stdout)
        sys.stdout.flush()
        with redirect_stdout(sys.stderr):
            reports.print_answers(answers)


def _require_new(path: Path | None, flag: str) -> None:
    """Checked before the work begins, so that none is wasted."""
    if path is None:
        return
    if os.path.lexists(path):
        raise ValueError(
            f"{path} already exists, and is never overwritten. Give {flag} a new name."
        )
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise ValueError(f"{flag}: {folder} is not a folder that can be written to.")


def _say_nothing(*news: object) -> None:
    """With --json, nothing else may be printed."""
