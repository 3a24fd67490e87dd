"""The command that builds a Gradescope autograder."""

from argparse import Namespace
from pathlib import Path

from ...grading import VISIBILITIES, build_autograder
from ..terminal import Commands, add_command
from .scheme import add_scheme, scheme_of


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "gradescope", "build a Gradescope autograder")
    parser.add_argument("--out", type=Path, required=True, metavar="ZIP")
    add_scheme(parser, needs_assignment=True)  # it sees one student at a time, and cannot ask
    parser.add_argument(
        "--visibility",
        type=lambda text: text.lower().replace("-", "_"),
        choices=VISIBILITIES,
        default="visible",
        help="when students see their results (default: visible, at once)",
    )
    parser.set_defaults(command=gradescope)


def gradescope(options: Namespace) -> None:
    scheme = scheme_of(options)
    build_autograder(options.out, scheme, options.visibility)
    for caution in scheme.cautions:
        print(caution)
    points = f"{scheme.points:.12g}"
    print(f"Upload {options.out} to Gradescope, and set the autograder's points to {points}.")
