"""What every system's gradebook has: a row for each person, and a column for the grade."""

import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Sequence
from unicodedata import normalize

from ...common import InputError
from ...tables import number
from ..downloads import Student
from .sheet import Sheet


class Gradebook(ABC):
    """An export from some system, and the rows of it that go back with a grade.

    No other row goes back, as an import would undo whatever was entered there since the export.
    canvas.py is a short example.
    """

    # Each format sets these,
    system: str  # if a download is from this system too, ids are matched, and not names
    description: str  # for someone whose file is in no format that we know
    upload = "the gradebook's import"  # where the instructor gives the file back
    known_by_titles = True  # formats that are known only by their shape are tried last
    students_know_ids = True  # so a folder may be named by one

    # and its __init__ finds these.
    people: dict[int, str]  # each student's row, and their id
    name_columns: range
    column: int  # the one that takes the grades
    maximum: float | None = None
    decimal = "."
    places = 0  # the most decimals that the column shows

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
        self.filled: set[int] = set()
        self._matches: dict[tuple[str, str, str], list[int] | None] = {}

    def enrol(self, students: Sequence[Student]) -> list[Student]:
        """Find each submission's rows. Returns the students, with what those add about them."""
        self._matches = dict(zip([student.key for student in students], self.match(students)))
        enrolled = []
        for student in students:
            names = [self.name(row) for row in self.rows_of(student)]
            spellings = [name for name in names if letters(name) == letters(student.name)]
            enrolled.append(student._replace(full_name=spellings[0]) if spellings else student)
        return enrolled

    def rows_of(self, student: Student) -> list[int]:
        return self._matches[student.key] or []

    def enter(self, student: Student, score: float, account: str, replace: bool) -> list[str]:
        """Fill in this submission's rows. Returns what the instructor should know about that."""
        if not (rows := self._matches[student.key]):
            why = "It matches no row" if rows == [] else "It is not plain whose this is"
            return [f"{why} in the gradebook, so enter its mark, {score:.12g}, yourself."]
        concerns = []
        for row in rows:
            old, whose = self.grade(row), f" for {self.name(row)}" if rows[1:] else ""
            if self.differs(row, score):
                fate = "is replaced by our mark," if replace else "is left alone. Our mark is"
                concerns.append(f"The gradebook's {old}{whose} {fate} {score:.12g}.")
            if replace or not old:
                self.filled.add(row)
                self.rows[row][self.column] = f"{score:.12g}".replace(".", self.decimal)
                self.comment(self.rows[row], account)
        return concerns

    def absent(self) -> list[int]:
        """The rows to which no submission was matched."""
        matched = {row for rows in self._matches.values() for row in rows or ()}
        return [row for row in self.people if row not in matched]

    def to_import(self) -> str:
        return self.sheet.text_of(self.rows_to_import())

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

    def groups(self, students: Sequence[Student]) -> dict[str, list[int]]:
        """The rows of each group's members, where the gradebook says who they are."""
        return {}

    def comment(self, cells: list[str], account: str) -> None:  # noqa: B027
        """Put the account of a score in its row, where the system imports comments."""

    def rows_to_import(self) -> list[list[str]]:
        return [self.header, *(self.rows[row] for row in sorted(self.filled))]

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

    def read_maximum(self, cell: str, most_places: int) -> None:
        """A spreadsheet saves 50,00 as 50, and then only the grades show the decimal sign."""
        ending = re.compile(rf"([.,])(\d{{1,{most_places}}})$")
        decimals = list(filter(None, map(ending.search, [cell, *map(self.grade, self.people)])))
        self.decimal = decimals[0][1] if decimals else "."
        self.places = max((len(found[2]) for found in decimals), default=0)
        self.maximum = number(cell, self.decimal)

    def grade(self, row: int) -> str:
        return self.rows[row][self.column].strip()

    def differs(self, row: int, score: float) -> bool:
        """Has this row a grade already, and not this one?"""
        return bool(self.grade(row)) and number(self.grade(row), self.decimal) != score

    def title(self, row: int) -> str:
        return f"{self.name(row)} ({self.people[row]})"

    def name(self, row: int) -> str:
        return ", ".join(self.rows[row][i].strip() for i in self.name_columns)

    def _keys_of(self, row: int) -> set[tuple[str, str]]:
        """A folder may be named by a student's name, either way round, or an id or an email."""
        cells = self.rows[row]
        name = self.name(row)
        last, _, first = name.partition(",") if "," in name else name.rpartition(" ")[::-1]
        ids = [
            cell for cell, title in zip(cells, self.titles) if title.endswith(("id", "id number"))
        ]
        if self.students_know_ids:
            ids.append(self.people[row])
        emails = [cell for cell in cells[:5] if "@" in cell]
        names = [first + last, last + first, *ids, *emails]
        names += [email.partition("@")[0] for email in emails]
        return {("id", self.people[row])} | {("name", key) for key in map(letters, names) if key}


def letters(name: str) -> str:
    """Letters and digits only, without accents."""
    return "".join(filter(str.isalnum, normalize("NFKD", name).casefold()))
