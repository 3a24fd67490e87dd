"""What every system's gradebook has: a row for each person, and a column for the grade."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from ...common import InputError
from ...tables import number
from ..downloads import Student
from .sheet import Sheet


class Gradebook(ABC):
    """An export from some system, of which a copy is filled in. canvas.py is a short example."""

    # Each format sets these,
    system: str  # if a download is from this system too, ids are matched, and not names
    description: str  # for someone whose file is in no format that we know
    known_by_titles = True  # formats that are known only by their shape are tried last

    # and its __init__ finds these.
    people: dict[int, str]  # each student's row, and their id
    name_columns: range
    column: int  # the one that takes the grades
    maximum: float | None = None
    decimal = "."

    @staticmethod
    @abstractmethod
    def recognises(titles: list[str], below: list[str]) -> bool:
        """Is this row, given in small letters, the format's header? `below` is the next row."""

    def __init__(self, sheet: Sheet, header_at: int, wanted: str | None) -> None:
        """`wanted` is the title of the column to fill, if the instructor gave one."""
        self.sheet, self.rows = sheet, sheet.rows
        self.header = [cell.strip() for cell in self.rows[header_at]]
        self.titles = [title.casefold() for title in self.header]
        self.body = sheet.below(header_at)

    def match(self, students: Sequence[Student]) -> list[list[int] | None]:
        """Each submission's rows: one, a group's, none, or None where that is in doubt."""
        index = defaultdict(set)
        for row in self.people:
            for key in self._keys_of(row):
                index[key].add(row)
        groups = self.groups(students)
        found: list[list[int] | None] = []
        for student in students:
            ours = student.system == self.system
            rows = index[("id", student.id) if ours else ("name", letters(student.name))]
            if members := groups.get(student.name):
                found.append(members)
            elif ours and groups:  # a group's id is nobody's, unless the name bears it out
                named = letters(student.name)
                found.append([row for row in rows if named.endswith(letters(self.name(row)))])
            else:
                found.append(list(rows) if len(rows) < 2 else None)
        claims = Counter(row for rows in found for row in rows or ())
        return [None if any(claims[row] > 1 for row in rows or ()) else rows for rows in found]

    def with_lateness(self, students: Sequence[Student]) -> list[Student]:
        return list(students)

    def fill(self, marks: Sequence[tuple[Student, float, str]], out: Path) -> dict[str, list[str]]:
        """Write the copy, given each score and its account. Returns what needs attention."""
        unmatched, replaced, filled = [], [], set()
        for (student, score, account), rows in zip(marks, self.match([m[0] for m in marks])):
            if not rows:
                unmatched.append(student.title + (": more than one match" if rows is None else ""))
            for row in rows or ():
                filled.add(row)
                cells, grade = self.rows[row], f"{score:g}".replace(".", self.decimal)
                if (old := cells[self.column].strip()) and number(old, self.decimal) != score:
                    replaced.append(f"{student.title}: {old} is now {grade}")
                cells[self.column] = grade
                self.comment(cells, account)
        self.sheet.write(out, self.rows_to_import())
        absent = [f"{self.name(r)} ({id_})" for r, id_ in self.people.items() if r not in filled]
        return {
            "Graded, but not matched in the gradebook": unmatched,
            "In the gradebook, but given no grade": absent,
            "Earlier grades that the gradebook copy replaces": replaced,
        }

    def groups(self, students: Sequence[Student]) -> dict[str, list[int]]:
        """The rows of each group's members, where the gradebook says who they are."""
        return {}

    def comment(self, cells: list[str], account: str) -> None:  # noqa: B027
        """Put the account of a score in its row, where the system imports comments."""

    def rows_to_import(self) -> list[list[str]]:
        return self.rows

    def choose_column(self, wanted: str | None, choices: list[int], likely: list[int]) -> int:
        """The column that is wanted, or else the only likely one."""
        if wanted is not None:
            wanted = wanted.strip().casefold()
            titles = {i: self.titles[i] for i in choices}
            likely = [i for i, t in titles.items() if wanted in (t, t.rpartition(" (")[0])]
        if len(likely) == 1:
            return likely[0]
        path = self.sheet.path
        if not choices:
            raise InputError(f"{path} has no assignment's column. Create it, and export again.")
        lines = "".join(f"\n  {self.header[i]}" for i in choices)
        raise InputError(f"Which column of {path} takes the grades? Give --column:{lines}")

    def name(self, row: int) -> str:
        return ", ".join(self.rows[row][i].strip() for i in self.name_columns)

    def _keys_of(self, row: int) -> set[tuple[str, str]]:
        """A folder may be named by a student's name, either way round, or an id or an email."""
        cells = self.rows[row]
        name = self.name(row)
        last, _, first = name.partition(",") if "," in name else name.rpartition(" ")[::-1]
        ids = [i for i, title in enumerate(self.titles) if title.endswith(("id", "id number"))]
        emails = [cell for cell in cells[:5] if "@" in cell]
        names = [first + last, last + first, *(cells[i] for i in ids), *emails]
        names += [email.partition("@")[0] for email in emails]
        return {("id", self.people[row])} | {("name", key) for key in map(letters, names) if key}


def letters(name: str) -> str:
    """Letters and digits only, without accents."""
    return "".join(filter(str.isalnum, normalize("NFKD", name).casefold()))
