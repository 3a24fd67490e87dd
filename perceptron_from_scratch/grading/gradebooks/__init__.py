"""Where the grades go.

plain.py       grades.csv, which is our own
canvas.py      Canvas's gradebook export
moodle.py      Moodle's grading worksheet
gradebook.py   what such exports have in common
formats.py     telling which format a file has
sheet.py       reading a CSV file, and writing it back in the same form

To add a format, put a file here with a subclass of `Gradebook`. It is found without being listed.
"""

from .formats import known_formats as known_formats, read_gradebook as read_gradebook
from .gradebook import Gradebook as Gradebook
from .plain import grades_csv as grades_csv
