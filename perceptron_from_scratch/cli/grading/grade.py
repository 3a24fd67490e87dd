"""The command that grades a class."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from ...common import plural
from ...grading import grade_class, make_plan, stop_signal
from ..terminal import Commands, add_command, print_list, progress
from .scheme import add_scheme, scheme_of


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "grade", "grade a class's submissions")
    parser.epilog = "This runs the students' code with your rights. It is not a sandbox."
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS", help="a Canvas or Moodle zip, or a folder")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder for the results")
    add_scheme(parser)
    add("--gradebook", type=Path, metavar="EXPORT.csv", help="a Canvas export or Moodle worksheet")
    add("--column", metavar="TITLE", help="the gradebook's column to fill, if it is not plain")
    add("--excel", action="store_true", help="write grades.csv so that Excel shows its accents")
    parser.set_defaults(command=grade)


def grade(options: Namespace) -> int:
    plan = make_plan(
        options.submissions,
        options.out,
        scheme_of(options),
        options.gradebook,
        options.column,
        options.excel,
    )
    size, scheme = len(plan.students), plan.scheme
    print(
        f"Grading {plural(size, 'student')} on {plural(len(scheme.exercises), 'exercise')}, "
        f"out of {scheme.points:g}, with seed {scheme.seed}.",
        flush=True,
    )
    with stop_signal() as stop:
        report = grade_class(plan, stop, progress)
        with suppress(OSError):  # the terminal may have been closed, and all is in the files
            for heading, items in report.lists.items():
                shown = [item if item.isprintable() else ascii(item) for item in items]
                print_list(f"\n{heading}", shown, most=5, rest=", in summary.md")
            print(f"\nGraded {report.graded} of {size}.", end=" ")
            print(f"See grades.csv and summary.md in {plan.out}.", *report.advice, sep="\n")
    return 0 if report.graded == size else 130
