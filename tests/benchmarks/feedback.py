"""Print what the checker says about wrong solutions, for someone to judge.

    python tests/benchmarks/feedback.py wrong_bodies.txt

The file holds function bodies, each under a line that names its exercise:

    ### Vector.norm: forgets the square root
    return sum(x * x for x in self)

A body that starts with the exercise's own `def` line takes the place of the whole function.
Each is put into a fresh handout. Only a reader can say whether a sentence is true and specific.
"""

import ast
import re
import sys
import textwrap
from pathlib import Path
from time import process_time

from perceptron_from_scratch.exercises.assignment import Assignment
from perceptron_from_scratch.exercises.catalogue import EXERCISES, find_exercise
from perceptron_from_scratch.exercises.handout.workspace import handout_files
from perceptron_from_scratch.exercises.marking.checker import check_here
from perceptron_from_scratch.exercises.source import find_definition, with_body


def with_function(source, name, code):
    old, lines = find_definition(ast.parse(source), name), source.split("\n")
    lines[old.lineno - 1 : old.end_lineno] = [textwrap.indent(code.strip(), " " * old.col_offset)]
    return "\n".join(lines)


def main(path):
    fresh = handout_files(Assignment(EXERCISES))
    pieces = re.split(r"(?m)^### *([\w.]+):? *(.*)\n", Path(path).read_text(encoding="utf-8"))
    results, start = [], process_time()
    for name, label, body in zip(pieces[1::3], pieces[2::3], pieces[3::3]):
        exercise = find_exercise(name)
        put = (
            with_function if body.lstrip().startswith(f"def {name.split('.')[-1]}(") else with_body
        )
        source = put(fresh[exercise.file], exercise.name, body)
        [result] = check_here({exercise.file: source.encode()}, [exercise])
        results.append(result)
        status = result.status + ", with partial credit" * result.partial
        print(f"### {exercise.name}: {label} [{status}]\n{result.message}\n")
    print(
        f"{len(results)} bodies, of which {sum(result.score for result in results)} passed. "
        f"The longest message has {max(len(result.message) for result in results)} characters. "
        f"{(process_time() - start) / len(results) * 1000:.0f} ms each."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
