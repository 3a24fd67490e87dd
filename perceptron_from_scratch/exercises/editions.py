"""What earlier handouts held, and recognising a body that came from the library."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from threading import Lock
from zlib import crc32

from .catalogue import EXERCISES, Exercise
from .source import LIBRARY, Files, body_of, find_definition, is_inert, is_stub

# A format-1 handout was a whole copy of the library. Besides exercises and special methods, these
# are the names in it that the installed library now supplies. Any other name is the learner's.
HANDED_OUT = {
    "vector": "Vector map",
    "matrix": "SingularMatrixError Matrix _rows rows shape add_to_columns row_sums "
    "entrywise_product map _computed",
    "activations": "relu",
    "datasets": "Example as_examples evenly_spaced leaves logic_gate moons rings spirals "
    "twenty_points",
    "perceptron": "Perceptron bias TrainingStep training_steps TrainingRun",
    "network": "Layer activation Network trace predict",
    "inversion": "decision_curve",
    "backprop": "ForwardPass forward loss Gradient random_network training_epochs NetworkFit "
    "train_network",
    "evaluation": "Scale confusion_table hold_out majority_baseline measure_scale",
    "separability": "Verdict separate",
}

# The library's own bodies in format 1: each one's `fingerprint`, and the checksum of its text.
_FORMAT_1_BODIES = {
    "Vector.__add__": (2702065810, 3461094112),
    "Vector.norm": (1390245547, 125763435),
    "Matrix.transpose": (2426224147, 4274527471),
    "Vector.dot": (526578297, 3480760351),
    "Vector.angle_to": (310627553, 1841707986),
    "Matrix.__matmul__": (3083652906, 3368258827),
    "Perceptron.weighted_sum": (4240532771, 3219576495),
    "step": (943589632, 2827901477),
    "Perceptron.predict": (1994779633, 4225343987),
    "Perceptron.updated": (1188079734, 3021330200),
    "accuracy": (3819946525, 2659792001),
    "train_perceptron": (2761807389, 3813456189),
    "sigmoid": (2734856011, 218207690),
    "Layer.__call__": (3556284918, 1515408207),
    "logit": (1797687900, 2008518616),
    "Matrix.determinant": (2994896796, 3266121865),
    "Matrix.inverse": (204628458, 1130702280),
    "invert_layer": (3007995612, 4143888485),
    "sigmoid_slope": (3431212171, 210087309),
    "cross_entropy": (1570765882, 3293900844),
    "gradients": (3437551316, 3514568707),
    "descend": (2246469992, 1997806505),
}
FORMAT_1 = tuple(_FORMAT_1_BODIES)

# The fingerprints of its bodies in format 2. Keep these when a body is rewritten.
_FORMAT_2_BODIES = {
    "Vector.__add__": 472472341,
    "Vector.norm": 1200780452,
    "Matrix.transpose": 4078483077,
    "Vector.dot": 526578297,
    "Vector.angle_to": 2173945819,
    "Matrix.__matmul__": 2958780995,
    "Perceptron.weighted_sum": 4240532771,
    "step": 2710724553,
    "Perceptron.predict": 1994779633,
    "Perceptron.updated": 1188079734,
    "accuracy": 1989527556,
    "train_perceptron": 3950501470,
    "sigmoid": 2734856011,
    "Layer.__call__": 962293442,
    "logit": 1797687900,
    "Matrix.determinant": 867679142,
    "Matrix.inverse": 177669912,
    "invert_layer": 2596788137,
    "sigmoid_slope": 3431212171,
    "cross_entropy": 2547375832,
    "gradients": 1445174299,
    "descend": 1941668377,
    "MulticlassPerceptron.predict": 2186860238,
    "MulticlassPerceptron.updated": 3150529751,
    "softmax": 3425372162,
    "softmax_cross_entropy": 3105888861,
    "tanh_slope": 474197842,
}

# Bodies that a student may well write just as the library does.
_ONE_LINERS = {
    "step",
    "sigmoid_slope",
    "Perceptron.weighted_sum",
    "Perceptron.predict",
    "Layer.__call__",
}

# The heading of a format-2 stub file, or an import in one of the library's own files since then.
_LATER = re.compile(
    rb"(?m)^# Write your code in place|^from \._(extremes|far_arms|checks.*(not_a_number|_units))"
)

# Students are graded in threads, and in some versions of Python two cannot parse at once.
_PARSING = Lock()


def fingerprint(definition: ast.FunctionDef) -> int:
    """A number that depends on a body's code, but not its layout, comments or Python's version."""
    words = [word for node in definition.body if not is_inert(node) for word in _words(node)]
    return crc32(" ".join(words).encode("utf-8", "replace"))


def _words(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.JoinedStr):  # Python 3.12 changed how these are parsed
        return
    yield type(node).__name__
    for field in ("id", "attr", "arg", "value"):
        if isinstance(value := getattr(node, field, None), (str, int, float)):
            yield str(value)
    for child in ast.iter_child_nodes(node):
        yield from _words(child)


@cache
def library_fingerprints(exercise: Exercise) -> set[int]:
    """Those of this exercise's body in the installed library, and in each release."""
    released = {*_FORMAT_1_BODIES.get(exercise.name, ())[:1], _FORMAT_2_BODIES.get(exercise.name)}
    installed = exercise in EXERCISES and find_definition(_tree(exercise.module), exercise.name)
    return {found for found in [*released, installed and fingerprint(installed)] if found}


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse((LIBRARY / f"{module}.py").read_bytes())


def is_as_handed_out(source: str, name: str) -> bool:
    """Is this function's body, comments and all, the one that came in a format-1 handout?"""
    return name in FORMAT_1 and crc32(body_of(source, name).encode()) == _FORMAT_1_BODIES[name][1]


def ready_made(files: Files, exercises: Sequence[Exercise]) -> set[str]:
    """The exercises whose body came with a format-1 handout that did not assign them.

    The same body may have been typed or pasted into a stub, so the question is what the handout
    assigned. Its own list says, if it fits the files. Otherwise the work in them may show it.
    """
    bodies = _format_1_definitions(files)
    same = {
        e.name for e, body in bodies.items() if fingerprint(body) == _FORMAT_1_BODIES[e.name][0]
    }
    touched = [exercise for exercise in bodies if exercise.name not in same]
    found = same & {exercise.name for exercise in exercises}
    for listed in _lists(files):
        if all(exercise.name in listed for exercise in touched):
            return found - listed
    if not touched or same <= _ONE_LINERS:
        return set()

    chapters = {exercise.chapter for exercise in touched}
    in_chapters = [exercise for exercise in bodies if exercise.chapter in chapters]
    span = [e for e in bodies if min(chapters) <= e.chapter <= max(chapters)]
    untouched = all(is_stub(bodies[exercise]) for exercise in in_chapters)
    if untouched or not set(touched) & set(exercises):
        return found - {exercise.name for exercise in in_chapters}
    # A run of chapters that is mostly the student's own, amid others that are all the library's
    stands_out = (
        len(touched) > max(3, len(span) / 2)
        and len({e.chapter for e in bodies if e not in span}) > 1
    )
    if stands_out or not set(touched) <= set(exercises):
        return found - {exercise.name for exercise in span}
    return set()


def _format_1_definitions(files: Files) -> dict[Exercise, ast.FunctionDef]:
    found = {}
    exercises = [exercise for exercise in EXERCISES if exercise.name in FORMAT_1]
    for file in {exercise.file for exercise in exercises} & set(files):
        with _PARSING, suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            tree = ast.parse(b"" if _LATER.search(files[file]) else files[file])
            for exercise in exercises:
                if exercise.file == file and (definition := find_definition(tree, exercise.name)):
                    found[exercise] = definition
    return found


def _lists(files: Files) -> list[set[str]]:
    """What the handout says it assigned. In format 1, its README is the safer witness."""
    rows = re.findall(rb"(?m)^\| \d+ \| `([\w.]+)` \|", files.get("README.md", b""))
    lists = [{name.decode() for name in rows}]
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        assignment = json.loads(files["assignment.json"])
        lists.insert(assignment["format"] == 1, set(assignment["exercises"]))
    return list(filter(None, lists))
