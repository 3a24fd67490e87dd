"""The commands for an instructor: grade and gradescope."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from ..exercises.catalogue import EXERCISES
from ..exercises.workspace import assigned
from ..grading import reports
from ..grading.course import grade_class
from ..grading.gradebook import Gradebook
from ..grading.gradescope import build_autograder
from ..grading.marking import Scheme
from ..grading.students import find_students
from ..tables.cells import number
from .terminal import Commands, add_command, plural, print_list, progress


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "grade", "grade a class's submissions")
    parser.epilog = "This runs the students' code with your rights. It is not a sandbox."
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS", help="a Canvas or Moodle zip, or a folder")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder for the results")
    _add_scheme(parser)
    add("--gradebook", type=Path, metavar="EXPORT.csv", help="a Canvas export or Moodle worksheet")
    add("--column", metavar="TITLE", help="the gradebook's column to fill, if it is not plain")
    parser.set_defaults(command=grade)

    parser = add_command(commands, "gradescope", "build a Gradescope autograder")
    parser.add_argument("--out", type=Path, required=True, metavar="ZIP")
    _add_scheme(parser)
    parser.set_defaults(command=gradescope)


def _add_scheme(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--assignment", type=Path, metavar="DIR", help="the workspace handed out (default: all)")
    add("--seed", type=int, default=0, help="chooses the random inputs (default: 0)")
    add("--points", type=_points, metavar="N", help="scale the total to N")


def _points(text: str) -> float:
    points = number(text, ".")
    if points is None or not 0 < points < 10_000:
        raise ArgumentTypeError(f"needs a number above 0 and below 10000, not {text!r}")
    return points


def _scheme(options: Namespace, default_points: float | None = None) -> Scheme:
    exercises = assigned(options.assignment) if options.assignment else EXERCISES
    return Scheme(exercises, options.seed, options.points or default_points or len(exercises))


def grade(options: Namespace) -> int:
    out: Path = options.out
    if out.exists() and any(out.iterdir()):
        raise ValueError(f"{out} is not empty. Name a new folder, so that no grades are lost.")
    if out.resolve().is_relative_to(options.submissions.resolve()):
        raise ValueError(f"{out} is among the submissions, and would be taken for a student.")
    if options.column and not options.gradebook:
        raise ValueError("--column names a column of the gradebook, so it needs --gradebook.")
    gradebook = Gradebook(options.gradebook, options.column) if options.gradebook else None
    scheme = _scheme(options, gradebook.maximum if gradebook else None)
    students, unmatched = find_students(options.submissions)
    who, what = plural(len(students), "student"), plural(len(scheme.exercises), "exercise")
    print(
        f"Grading {who} on {what}, out of {scheme.points:g}, with seed {scheme.seed}.", flush=True
    )
    grades = grade_class(students, scheme, out, progress)

    reports.write_grades(out / "grades.csv", grades, scheme)
    graded = {id(grade.student) for grade in grades}
    lists = {
        "Not graded, as grading was stopped": [s.title for s in students if id(s) not in graded],
        "Files that belong to no student": unmatched,
        "Notes on submissions": [f"{g.student.title}: {note}" for g in grades for note in g.notes],
    }
    if gradebook:
        scores = [(grade.student, scheme.score(sum(grade.marks))) for grade in grades]
        lists |= gradebook.fill(scores, out / "gradebook.csv")
    reports.write_summary(out / "summary.md", grades, scheme, lists)
    if grades:
        _draw_chart(out, reports.pass_rates(grades, scheme))

    for heading, items in lists.items():
        shown = [item if item.isprintable() else ascii(item) for item in items]
        print_list(f"\n{heading}", shown, most=5, rest=", in summary.md")
    print(f"\nGraded {len(grades)} of {len(students)}. See grades.csv and summary.md in {out}.")
    if gradebook:
        column = gradebook.header[gradebook.column]
        print(f"To import into {gradebook.system}: {out / 'gradebook.csv'} (column {column!r}).")
        if gradebook.maximum not in (None, scheme.points):
            print(f"Careful: that column is out of {gradebook.maximum:g}, not {scheme.points:g}.")
    return 0 if len(grades) == len(students) else 130


def _draw_chart(out: Path, rates: dict[str, float]) -> None:
    from .. import drawing

    with drawing.saving_to(out, lambda path, description: None):
        [panel] = drawing.figure("Pass rates")
        drawing.percent_bars(panel, rates, ("percentage of students who passed", "exercise"))
        drawing.show(Path(reports.CHART).stem, "A bar for each exercise's pass rate.")


def gradescope(options: Namespace) -> None:
    scheme = _scheme(options)
    build_autograder(options.out, scheme)
    print(
        f"Upload {options.out} to Gradescope, and set the autograder's points to {scheme.points:g}."
    )
