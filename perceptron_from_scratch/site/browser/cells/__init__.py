"""A page's cells.

runner.py   runs them, so that each sees what it would in the script
errors.py   says what went wrong, in the reader's own lines
"""

from .runner import resume as resume, run as run
