"""The course: a workspace of stubs, unit tests for them, and a checker that explains failures.

What is set     catalogue.py, suite/ and assignment.py
Extra exercises recording.py reads them, extras.py hands them out, recorded.py makes their cases
Handing out     workspace.py, with stubs.py; growing.py adds to one
Their code      learner.py loads it, with importing.py, outside.py, lent.py and editions.py;
                grafting.py sets it into the library; attempt.py calls it, within limits.py
Marking         checking.py, with judging.py and loops.py; runner.py does it in worker.py
Using it        using.py in a chapter; package.py as `my_perceptron`, and under pytest

Instructors' files and workspaces import the four names here, so they are public.
"""

from .package import close, complete, verify
from .recording import exercise

__all__ = ["close", "complete", "exercise", "verify"]
