"""A reader's exercises: marked, downloaded and loaded.

workspace.py      the calls, which make a workspace from what the page has kept
editors.py        an exercise's way between its editor and its file
shared_names.py   the names that the editors of one file have in common
zips.py           finding the workspace in a zip
"""

from .workspace import check as check, download as download, load as load, prepare as prepare
