"""How well the digit pad reads the made-up drawings of tests/course/pen.py."""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from course import pen

from perceptron_from_scratch.site.browser.digit_pad import read
from perceptron_from_scratch.site.pages.digit_pad import digit_page

TRIES = 50

if __name__ == "__main__":
    network, misread = digit_page().data, Counter()
    for name, strokes in pen.tries(TRIES, seed=1):
        if (answer := read(network, strokes)["digit"]) != int(name[0]):
            misread[name, answer] += 1
    total = TRIES * len(pen.DRAWINGS)
    print(f"{1 - misread.total() / total:.1%} of {total:,} drawings, in {len(pen.DRAWINGS)} styles")
    for (name, answer), count in misread.most_common():
        print(f"  {name}: read as {answer} in {count} of {TRIES}")
