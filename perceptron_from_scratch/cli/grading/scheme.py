"""The options that say what counts, which both commands take."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from ...grading import Scheme, read_scheme
from ...tables import number


def add_scheme(parser: ArgumentParser, needs_assignment: bool) -> None:
    add = parser.add_argument
    handout = "the workspace that you handed out"
    add("--assignment", type=Path, required=needs_assignment, metavar="DIR", help=handout)
    add("--extra", type=Path, metavar="FILE.py", help="your own exercises, as given to `start`")
    add("--seed", type=int, help="the same seed gives the same inputs (default: random)")
    add("--points", type=_points, metavar="N", help="scale the total to N")


def scheme_of(options: Namespace) -> Scheme:
    return read_scheme(options.assignment, options.extra, options.seed, options.points)


def _points(text: str) -> float:
    points = number(text, ".")
    if points is None or not 0 < points < 10_000:
        raise ArgumentTypeError(f"needs a number above 0 and below 10000, not {text!r}")
    return points
