"""Submissions in, grades out. The checking itself is done by `exercises`.

downloads/          whose files are whose, and feedback.zip; a file for each system
gradebooks/         where the grades go; a file for each system
scheme.py           what counts, and for how much
work.py             finding the work among one student's files
library_bodies.py   recognising a body that is the library's
marks.py            checking each copy of one student's work, and choosing the best
feedback.py         what a student is told
summary.py          what the instructor is told
plan.py             all that is read, and may be refused, before a class is graded
class_run.py        grading a class, on every core, until it is done or stopped
out_folder.py       writing the results, whole
gradescope.py       building an autograder, and running inside it
"""

from .class_run import Report as Report, grade_class as grade_class, stop_signal as stop_signal
from .gradebooks import known_formats as known_formats
from .gradescope import (
    VISIBILITIES as VISIBILITIES,
    build_autograder as build_autograder,
    run_autograder as run_autograder,
)
from .plan import Plan as Plan, make_plan as make_plan
from .scheme import Scheme as Scheme, read_scheme as read_scheme
