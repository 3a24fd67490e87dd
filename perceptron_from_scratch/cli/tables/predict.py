"""The command that gives a saved model's answers for a new table."""

import sys
from argparse import Namespace
from contextlib import redirect_stdout
from io import TextIOWrapper
from pathlib import Path

from ...common import plural, printable, write_file
from ...tables import LIMITS, Answers, load_model, predict_table
from ..terminal import Commands, add_command, print_list, progress
from .options import DECIMALS, add_reading_options, require_new


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "predict", "give a saved model's answers for a CSV file")
    parser.epilog = f"Columns are found by name or, with no header, by position. Limits: {LIMITS}."
    add = parser.add_argument
    add("model", type=Path, metavar="MODEL", help="a file from `perceptron train --model`")
    add("file", type=Path, metavar="FILE")
    add("--out", type=Path, metavar="FILE.csv", help="a new file for the answers (default: print)")
    add_reading_options(parser)
    parser.set_defaults(command=predict)


def predict(options: Namespace) -> None:
    require_new(options.out, "--out")
    model, decimal = load_model(options.model), DECIMALS.get(options.decimal)
    answers = predict_table(model, options.file, options.encoding, decimal, progress)
    if options.out:
        write_file(options.out, answers.as_csv())
        _print_summary(answers)
        print(f"Saved {options.out}")
    else:
        if isinstance(sys.stdout, TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # as with --out, whatever the locale
        text = answers.as_csv()
        print(printable(text) if sys.stdout.isatty() else text, end="", flush=True)
        with redirect_stdout(sys.stderr):
            _print_summary(answers)


def _print_summary(answers: Answers) -> None:
    predicted = len(answers.rows) - len(answers.skipped)
    print(f"Predicted {predicted} of {plural(len(answers.rows), 'row')}.")
    skipped = [f"line {line}: {why}" for line, why in answers.skipped]
    print_list("Rows with no prediction", skipped, most=12, rest="")
    print_list("Notes", answers.notes, most=30, rest="")
    if answers.scored:
        share = answers.right / answers.scored
        print(f"Accuracy: {share:.1%} ({answers.right} of {plural(answers.scored, 'row')})")
