"""Running a chapter on the exercises that its reader has written."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from ....exercises import using
from ..work import Work, Workspace, files_of


class OwnFunctions:
    """Those that are not started stay the book's."""

    def __init__(self, work: Work, chapter: int) -> None:
        self.work, self.chapter = work, chapter
        self.files, assigned = files_of(work)
        self.assigned = [exercise for exercise in assigned if exercise.name in work["exercises"]]
        self.remark = ""  # on any of the book's functions that had to stand in

    @contextmanager
    def applied(self) -> Iterator[None]:
        """An error leaves the block as it is, since `using` words its own for a terminal."""
        errors = []
        with using(self.files, self.assigned, self.chapter) as whose:
            try:
                yield
            except BaseException as error:
                errors.append(error)
        self.remark = whose.remark
        for raised in errors:
            raise raised

    def blame(self, error: BaseException) -> str:
        """The last of the reader's lines on the way to the error, as its editor numbers it."""
        frames = traceback.extract_tb(error.__traceback__)
        if not (theirs := [frame for frame in frames if frame.filename in self.files]):
            return self.blame(error.__cause__) if error.__cause__ else ""
        workspace = Workspace(self.work)
        if (
            isinstance(error, NotImplementedError)
            and (name := str(error)) in self.work["exercises"]
        ):
            return f"Your {name} cannot run: {workspace.aside.get(name, 'it is not finished')}."
        line = workspace.place(theirs[-1].filename, theirs[-1].lineno or 0)
        if not line:
            return ""
        where = f"your {line.editor}" if line.editor else theirs[-1].filename
        return f"It leads to {where}, line {line.number or theirs[-1].lineno}: {line.text.strip()}"
