"""What the rules of feedback read.

failure.py      the Evidence itself: which way the function fails, and the input that shows it best
outcomes.py     one call, with its inputs by name and its answer taken apart
laboratory.py   trying the function on other inputs, and trying edited copies of it
edits.py        the small edits that are tried
facts.py        what is true of an input, such as "`label` is 0"
signature.py    the `def` line as it was handed out
values.py       taking a value apart, and showing it briefly
"""

from .failure import Evidence, Fault, gather
from .outcomes import Entry, Outcome, Part

__all__ = ["Entry", "Evidence", "Fault", "Outcome", "Part", "gather"]
