"""Print what the checker says about wrong solutions, for someone to judge.

    python tests/benchmarks/feedback.py [FILE]

The file holds function bodies, each under a line that names its exercise:

    ### Vector.norm: forgets the square root
    return sum(x * x for x in self)

A body that starts with the exercise's own `def` line takes the place of the whole function.
Each is put into a fresh handout. Only a reader can say whether a sentence is true and specific.

With no file it takes all those in tests/course/, and rewrites the messages that the tests expect,
tests/exercises/feedback/messages.txt. Read that file's diff before you commit it.
"""

import sys
from pathlib import Path
from statistics import median
from time import process_time

TESTS = Path(__file__).parent.parent
sys.path.insert(0, str(TESTS))

from course.transcript import WRONG_BODIES, checked, sections, transcript  # noqa: E402


def main(path=None):
    bodies, start = sections(path) if path else WRONG_BODIES, process_time()
    results = {(name, label): checked(name, body) for (name, label), body in bodies.items()}
    seconds = process_time() - start
    text = "".join(f"### {n}: {label}\n{transcript(r)}" for (n, label), r in results.items())
    if path:
        print(text, end="")
    else:
        (TESTS / "exercises/feedback/messages.txt").write_text(text, "utf-8", newline="\n")
    lengths = [len(result.message) for result in results.values() if not result.score] or [0]
    print(
        f"{len(results)} bodies, of which {sum(r.score for r in results.values())} passed. "
        f"The median message has {median(lengths):.0f} characters, and the longest {max(lengths)}. "
        f"{seconds / len(results) * 1000:.0f} ms each."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
