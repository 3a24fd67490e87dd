"""The commands for an instructor: grade and gradescope."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from ...common import plural
from ...exercises import (
    EXERCISES,
    FORMAT_1,
    Assignment,
    changed_since,
    read_assignment,
    with_fresh_examples,
)
from ...grading import reports
from ...grading.course import grade_class, stopping_gently
from ...grading.gradebook import ACCOUNT, Gradebook, read_gradebook
from ...grading.gradescope import VISIBILITIES, build_autograder
from ...grading.returning import write_feedback_zip
from ...grading.scheme import Scheme, as_handed_out, most_sent
from ...grading.students import find_students
from ...tables import number
from ..terminal import Commands, add_command, print_list, progress


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "grade", "grade a class's submissions")
    parser.epilog = "This runs the students' code with your rights. It is not a sandbox."
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS", help="a Canvas or Moodle zip, or a folder")
    add("--out", type=Path, required=True, metavar="DIR", help="a new folder for the results")
    _add_scheme(parser)
    add("--gradebook", type=Path, metavar="EXPORT.csv", help="a Canvas export or Moodle worksheet")
    add("--column", metavar="TITLE", help="the gradebook's column to fill, if it is not plain")
    add("--excel", action="store_true", help="write grades.csv so that Excel shows its accents")
    parser.set_defaults(command=grade)

    parser = add_command(commands, "gradescope", "build a Gradescope autograder")
    parser.add_argument("--out", type=Path, required=True, metavar="ZIP")
    _add_scheme(parser)
    parser.add_argument(
        "--visibility",
        type=lambda text: text.lower().replace("-", "_"),
        choices=VISIBILITIES,
        default="visible",
        help="when students see their results (default: visible, at once)",
    )
    parser.set_defaults(command=gradescope)


def _add_scheme(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--assignment", type=Path, metavar="DIR", help="the workspace handed out (default: all)")
    add("--extra", type=Path, metavar="FILE.py", help="your own exercises, as given to `start`")
    add("--seed", type=int, default=0, help="chooses the random inputs (default: 0)")
    add("--points", type=_points, metavar="N", help="scale the total to N")


def _points(text: str) -> float:
    points = number(text, ".")
    if points is None or not 0 < points < 10_000:
        raise ArgumentTypeError(f"needs a number above 0 and below 10000, not {text!r}")
    return points


def _assignment(options: Namespace) -> Assignment:
    named: Path | None = options.assignment
    assignment = read_assignment(named) if named else Assignment(EXERCISES)
    graded = with_fresh_examples(assignment, options.extra, options.seed, add=not named)
    for name in changed_since(assignment, options.extra) if assignment.examples else ():
        print(f"Careful: {name} now gives other answers than the handout's. The new ones count.")
    return graded


def grade(options: Namespace) -> int:
    out: Path = options.out
    if out.exists() and any(out.iterdir()):
        raise ValueError(f"{out} is not empty. Name a new folder, so that no grades are lost.")
    if out.resolve().is_relative_to(options.submissions.resolve()):
        raise ValueError(f"{out} is among the submissions, and would be taken for a student.")
    if options.column and not options.gradebook:
        raise ValueError("--column names a column of the gradebook, so it needs --gradebook.")
    gradebook = read_gradebook(options.gradebook, options.column) if options.gradebook else None
    assignment = _assignment(options)
    ids = set(gradebook.people.values()) if gradebook else set()
    students, unmatched = find_students(options.submissions, ids)
    if gradebook:
        students = gradebook.with_lateness(students)
    if not options.assignment:
        sent = [student.files for student in students]
        if not options.extra and most_sent(sent, lambda file: file.role.endswith("/extra.py")):
            raise ValueError(
                "The submissions hold extra.py, which has your own exercises. "
                "Give --assignment DIR and --extra FILE.py, as you made the handout with."
            )
        assignment = as_handed_out(assignment, sent)
    total = options.points or (gradebook.maximum if gradebook else None)
    scheme = Scheme(assignment, options.seed, total)
    who, what = plural(len(students), "student"), plural(len(scheme.exercises), "exercise")
    print(
        f"Grading {who} on {what}, out of {scheme.points:g}, with seed {scheme.seed}.", flush=True
    )

    with stopping_gently() as stop:
        grades = grade_class(students, scheme, out, stop, progress, options.excel)
        graded = {id(grade.student) for grade in grades}
        waiting = [student.title for student in students if id(student) not in graded]
        lists = {
            "Not graded, as grading was stopped": waiting,
            "Files that belong to no student": unmatched,
            **_hand_back(grades, scheme, gradebook, out),
        }
        advice = _advice(options, grades, scheme, gradebook)
        reports.write_summary(out / "summary.md", grades, scheme, lists, advice)
        if grades:
            _draw_chart(out, reports.pass_rates(grades, scheme))

        with suppress(OSError):  # the terminal may have been closed, and all is in the files
            for heading, items in {reports.LOOK_AT: reports.to_look_at(grades), **lists}.items():
                shown = [item if item.isprintable() else ascii(item) for item in items]
                print_list(f"\n{heading}", shown, most=5, rest=", in summary.md")
            print(f"\nGraded {len(grades)} of {len(students)}.", end=" ")
            print(f"See grades.csv and summary.md in {out}.", *advice, sep="\n")
            if gradebook:
                where = f"{out / 'gradebook.csv'} (column {gradebook.header[gradebook.column]!r})"
                print(f"To import into {gradebook.system}: {where}.")
            if (out / "feedback.zip").exists():
                print(f"To give the feedback back, upload {out / 'feedback.zip'}.")
    return 130 if waiting else 0


def _hand_back(
    grades: list[reports.Grade], scheme: Scheme, gradebook: Gradebook | None, out: Path
) -> dict[str, list[str]]:
    """Write what goes back to Canvas or Moodle. Returns whoever it will not reach."""
    lists = {}
    if gradebook:
        accounts = [ACCOUNT.format(reports.account(g, scheme), scheme.seed) for g in grades]
        marks = [(g.student, g.score, account) for g, account in zip(grades, accounts)]
        lists = gradebook.fill(marks, out / "gradebook.csv")
    left_out = write_feedback_zip(out / "feedback.zip", [(g.student, g.feedback) for g in grades])
    return lists | {"Not in feedback.zip, which has no way to reach them": left_out}


def _advice(
    options: Namespace, grades: list[reports.Grade], scheme: Scheme, gradebook: Gradebook | None
) -> list[str]:
    advice = []
    if not options.assignment:
        advice.append(
            f"No `--assignment` was given, so all {len(scheme.exercises)} exercises count, "
            "for equal points."
        )
    if gradebook and gradebook.maximum != scheme.points:
        theirs = f"is out of {gradebook.maximum:g}" if gradebook.maximum else "has no maximum"
        advice.append(
            f"Careful: the gradebook's column {theirs}, and these are out of {scheme.points:g}."
        )
    if not options.excel and not all(grade.student.name.isascii() for grade in grades):
        advice.append(
            "Excel will garble some names in grades.csv, unless you grade with `--excel`."
        )
    return advice


def _draw_chart(out: Path, rates: dict[str, float]) -> None:
    from ... import drawing

    with drawing.saving_to(out, lambda path, description: None):
        [panel] = drawing.figure("Pass rates")
        drawing.percent_bars(panel, rates, ("percentage of students who passed", "exercise"))
        drawing.show(Path(reports.CHART).stem, "A bar for each exercise's pass rate.")


def gradescope(options: Namespace) -> None:
    scheme = Scheme(_assignment(options), options.seed, options.points)
    build_autograder(options.out, scheme, options.visibility, whole_course=not options.assignment)
    print(
        f"Upload {options.out} to Gradescope, and set the autograder's points to {scheme.points:g}."
    )
    if not options.assignment:
        print(
            "No --assignment was given, so each student is marked on the whole course as their "
            f"handout has it. One without Part IV has {len(FORMAT_1)} of the {len(EXERCISES)} "
            "exercises."
        )
