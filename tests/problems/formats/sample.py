"""The quiz that every format is tested on, and how to read its HTML."""

import re
from html import unescape

SEED = 918273645
ARGUMENTS = ["quiz", "--versions", "4", "--seed", str(SEED), "--out"]


def words(html):
    return unescape(re.sub("<.*?>", " ", html)).split()
