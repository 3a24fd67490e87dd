"""A reader's exercises: run, marked, downloaded and loaded.

handout.py     the site's own workspace, with nothing written in it
editors.py     how one editor's code is laid out in its file
workspace.py   the files that the editors make, which are both marked and downloaded
marks.py       Check, in the editor's own line numbers
runs.py        Run
zips.py        a download, and finding the workspace in any zip
uploads.py     from a zip's files back to the editors
"""

from .marks import check as check, prepare as prepare, started as started
from .runs import run as run
from .uploads import load as load
from .workspace import Work as Work, Workspace as Workspace, files_of as files_of
from .zips import download as download
