"""Exercises with no formula to type. An answer is judged by what it does, and nothing here can
make one. suite/puzzles_cases.py draws the arguments, and gives each call its judge.

briefs.py    the stubs, as they are handed out
answers.py   a learner's model as plain numbers, and a judge's report on it
causes.py    the usual mistakes, each known by the change that would undo it
regions.py   the judge of every puzzle that asks for a region
judges.py    the judges of the others
"""
