"""A page's cells.

runner.py          runs them, so that each sees what it would in the script, and draws their figures
library_state.py   undoes what a cell has done to the library itself
own_functions.py   puts the reader's exercises in the library's place
errors.py          says what went wrong, in the reader's own lines
"""

from .runner import controls_of as controls_of, paint as paint, resume as resume, run as run
