"""Submissions in, grades out. The marking itself is done by `exercises.runner`.

files.py        listing folders and zips, within limits
students.py     whose files are whose, in each layout of download
marking.py      one student's files -> a scratch workspace -> results
course.py       a whole class, in parallel
reports.py      grades.csv, the feedback and the summary
gradebook.py    filling in a Canvas export or a Moodle worksheet
gradescope.py   building an autograder, and running inside it
"""
