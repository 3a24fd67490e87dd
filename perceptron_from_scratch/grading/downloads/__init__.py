"""A download of submissions: whose files are whose, and how feedback goes back to them.

files.py          listing folders and zips, within limits, and making a zip
student.py        a student, and what an entry's name says
canvas.py         the names in Canvas's download and upload
moodle.py         those in Moodle's
plain.py          a folder or a zip for each student
roster.py         sorting a download's files by student
feedback_zip.py   packing the feedback
"""

from .feedback_zip import feedback_member as feedback_member, where_to_upload as where_to_upload
from .files import (
    MEGABYTE as MEGABYTE,
    File as File,
    Unreadable as Unreadable,
    list_folder as list_folder,
    with_zips_opened as with_zips_opened,
    zipped as zipped,
)
from .moodle import unescaped as unescaped
from .roster import find_students as find_students
from .student import Student as Student
