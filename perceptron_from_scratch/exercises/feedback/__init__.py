"""Working out from a function's results what is wrong with it, as a teaching assistant would.

All that is needed is a list of calls and their right answers, so an instructor's own exercises
get the same feedback. A sentence is said only if it held on every input of its kind.

evidence/    what the learner's function did, and ways to try it further
errors/      Python's own errors, in a beginner's words
rules/       each reads the evidence, and gives a finding or nothing. Add yours there.
message.py   asking the rules in order, and laying out what they find
"""

from .errors import advice, cause, missing_import
from .message import explain, fitted

__all__ = ["advice", "cause", "explain", "fitted", "missing_import"]
