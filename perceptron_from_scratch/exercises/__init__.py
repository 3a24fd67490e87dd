"""The course: a workspace of stubs, unit tests for them, and a checker that explains failures.

catalogue.py    the exercises and their hints
workspace.py    writing a workspace, and reading what it assigns
suite/          the unit tests, which a workspace gets a copy of
runner.py       running the checks in another process, which is worker.py
grafting.py     the learner's function, inside a fresh copy of the library
judging.py      one exercise's verdict, helped by mistakes.py and wrong_step.py
"""
