"""Submissions in, grades out. The checking itself is done by `exercises.runner`.

files.py        listing folders and zips, within limits
students.py     whose files are whose, in each layout of download; canvas.py reads Canvas's names
copies.py       finding the work among one student's files
scheme.py       what counts, and for how much
marking.py      checking each copy of the work, and choosing the best
course.py       a whole class, in parallel, until it is done or stopped
reports.py      grades.csv, the feedback and the summary
gradebook.py    filling in a Canvas export or a Moodle worksheet, which sheet.py reads
returning.py    feedback.zip
gradescope.py   building an autograder, and running inside it
"""
