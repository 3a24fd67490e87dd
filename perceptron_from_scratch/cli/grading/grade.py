"""The command that grades a class."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from ...common import plural, printable
from ...grading import Report, grade_class, known_formats, make_plan, stop_signal
from ..terminal import Commands, add_command, print_list, progress
from .scheme import add_scheme, scheme_of


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "grade", "grade a class's submissions")
    parser.epilog = "Without --assignment, the whole course counts."
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS", help="a Canvas or Moodle zip, or a folder")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder for the results")
    add_scheme(parser, needs_assignment=False)
    add("--gradebook", type=Path, metavar="EXPORT.csv", help=known_formats())
    add("--column", metavar="TITLE", help="the gradebook's column to fill, if it is not plain")
    add("--replace-grades", action="store_true", help="overwrite grades that the gradebook has")
    parser.set_defaults(command=grade)


def grade(options: Namespace) -> int:
    plan = make_plan(
        options.submissions,
        options.out,
        scheme_of(options),
        options.gradebook,
        options.column,
        options.replace_grades,
    )
    size, scheme = len(plan.students), plan.scheme
    print(
        f"Grading {plural(size, 'student')} on {plural(len(scheme.exercises), 'exercise')}, "
        f"out of {scheme.points:.12g}, with seed {scheme.seed}.",
        flush=True,
    )
    with stop_signal() as stop:
        report = grade_class(plan, stop, progress)
        try:
            _print_report(report, size)
        except OSError:  # the terminal has been closed, and all is in the files
            for stream in (sys.stdout, sys.stderr):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return 0 if report.done == size else 130


def _print_report(report: Report, size: int) -> None:
    for heading, items in report.lists.items():
        print_list(f"\n{heading}", items, most=5, rest=", in summary.md")
    lines = [
        f"\nChecked {report.done} of {size}. The marks are in {report.out}: read summary.md first."
    ]
    lines += report.advice
    if report.done < size:
        lines.append("Grading was stopped. To finish, run the same command again.")
    elif report.uploads:
        lines.append("\nThen upload, in this order:" if report.uploads[1:] else "\nThen upload:")
        lines += [f"  {position}. {step}" for position, step in enumerate(report.uploads, 1)]
    else:
        lines.append(f"Each student's feedback is in {report.out / 'feedback'}, for you to send.")
    print(printable("\n".join(lines)), flush=True)
    sys.stderr.flush()
