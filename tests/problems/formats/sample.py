"""The quiz that every format is tested on, and how to read its HTML."""

import re
from functools import cache
from html import unescape

from perceptron_from_scratch.problems import TEMPLATES, as_html, make_quiz

SEED = 918273645
ARGUMENTS = ["quiz", "--versions", "4", "--seed", str(SEED), "--out"]


def words(html):
    return unescape(re.sub("<.*?>", " ", html)).split()


def asked(problem):
    """The words of a problem in quiz.json. On a page, a heading stands for a colon."""
    return words(as_html(problem["text"].replace("in words:", "in words")))


@cache
def pictures(template):
    """Its SVG in each version, or None."""
    [pool] = make_quiz([TEMPLATES[template]], 4, SEED).pools.values()
    return [problem.figure and problem.figure.svg for problem in pool]
