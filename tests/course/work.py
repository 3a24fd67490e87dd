"""A solved workspace in memory, and what the checker makes of it."""

from functools import cache

from perceptron_from_scratch.exercises import (
    EXERCISES,
    Assignment,
    check_here,
    exercises_in,
    find_exercise,
    handout_files,
)
from perceptron_from_scratch.exercises.source import with_body

from .beginner import BEGINNER, solutions

VECTORS = exercises_in("1-4")
NORM = BEGINNER["Vector.norm"]


@cache
def _solved(exercises):
    files = handout_files(Assignment(exercises))
    for name, body in solutions(exercises).items():
        path = find_exercise(name).file
        files[path] = with_body(files[path], name, body)
    return {path: text for path, text in files.items() if path.startswith("my_perceptron/")}


def work(bodies=None, exercises=EXERCISES, **endings):
    """A beginner's files, with these bodies. `vector="..."` adds text at the foot of vector.py."""
    files = dict(_solved(tuple(exercises)))
    for name, body in (bodies or {}).items():
        path = find_exercise(name).file
        files[path] = with_body(files[path], name, body)
    for module, text in endings.items():
        path = f"my_perceptron/{module}.py"
        files[path] = f"{files.get(path, '')}\n{text}\n"
    return {path: text.encode() for path, text in files.items()}


def verdict(name, body, seed=0, **endings):
    """The result for one exercise, from a handout that has only that one."""
    exercises = [find_exercise(name)]
    [result] = check_here(work({name: body}, exercises, **endings), exercises, seed)
    return result


def failures(results):
    return {result.name: result for result in results if not result.score}
