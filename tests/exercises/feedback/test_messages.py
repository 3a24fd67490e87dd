"""Every wrong body's status and whole message, against the record in messages.txt.

After changing the feedback, run `python tests/benchmarks/feedback.py` and read the record's diff.
"""

from pathlib import Path

import pytest
from course.transcript import WRONG_BODIES, checked, sections, transcript

RECORD = sections(Path(__file__).with_name("messages.txt"))


def test_every_wrong_body_is_recorded():
    assert list(RECORD) == list(WRONG_BODIES)


@pytest.mark.parametrize(("name", "label"), WRONG_BODIES)
def test_the_message_is_as_recorded(name, label):
    assert transcript(checked(name, WRONG_BODIES[name, label])) == RECORD[name, label]
