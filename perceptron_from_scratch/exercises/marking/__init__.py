"""The checker, and the processes in which it runs learners' code.

checker.py     a whole workspace: first the marks, then the loops, then the feedback
verdict.py     one exercise
loops.py       exercises that call each other for ever
pool.py        sending a check to a worker, and carrying on if that dies
worker.py      that process, with backstops.py for its time and memory
room.py        what it may read and write, with landlock.py for the kernel's part
"""
