"""Loading a learner's code, setting it into the library, and calling it within limits.

learner.py        their files, as modules
top_level.py      which code outside the functions is run
listings.py       the names that they need not define
newer_python.py   features that an older Python lacks
graft.py          making the library's functions run theirs
attempt.py        one exercise, ready to be called; trial.py is one call of it
limits.py         counting steps and printing
shared_state.py   putting back what their code replaces
"""
