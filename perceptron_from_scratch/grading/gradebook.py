"""Filling in a copy of a Canvas gradebook export or a Moodle grading worksheet."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from ..tables import number
from .sheet import Sheet, count_filled
from .students import Student

ACCOUNT = "Automatic marking: {} (seed {})."  # how our part of a feedback comment is worded
_EARLIER_ACCOUNT = re.compile(r"Automatic marking: .*?\(seed -?\d+\)\.")
_MAXIMUM = re.compile(r"([0-9]+[.,\s](?=[0-9]{3}[.,]))?[0-9]+([.,][0-9]+)?")  # 100,000 is a hundred


def read_gradebook(path: Path, column: str | None = None) -> "Gradebook":
    """An export, read and understood before any grading is done."""
    sheet = Sheet(path)
    filled = [index for index, row in enumerate(sheet.rows) if count_filled(row)]
    for index, below in pairwise(filled):
        names = [cell.strip().casefold() for cell in sheet.rows[index]]
        if _is_participant(names) and _is_participant(sheet.rows[below]):
            break  # two students' rows, so the header is missing
        kind: type[Gradebook]
        if "id" in names[1:3]:
            kind = CanvasExport
        elif count_filled(names) > 2 and _is_participant(sheet.rows[below]):
            kind = MoodleWorksheet
        else:
            continue
        if (gradebook := kind(sheet, index, column)).people:
            return gradebook
        break
    raise ValueError(
        f"{path} lists no students in a form that we know. It should be a Canvas gradebook "
        "export (Student, ID, ...) or a Moodle grading worksheet (Identifier, ...), with its "
        "columns in their first order, and its students just below its header."
    )


class Gradebook:
    """What the two have in common: a row for each person, and a column for the grade."""

    system: str
    people: dict[int, str]  # each student's row, and their id
    name_columns: range
    column: int
    maximum: float | None
    decimal: str

    def __init__(self, sheet: Sheet, header_at: int, wanted: str | None) -> None:
        self.sheet, self.rows = sheet, sheet.rows
        self.header = [cell.strip() for cell in self.rows[header_at]]
        self.titles = [title.casefold() for title in self.header]
        self.body = sheet.below(header_at)
        self.header_at = header_at

    def match(self, students: Sequence[Student]) -> list[list[int] | None]:
        """Each submission's rows: one, a group's, none, or None where that is in doubt."""
        index = defaultdict(set)
        for row in self.people:
            for key in self._keys_of(row):
                index[key].add(row)
        groups = self._groups(students)
        found: list[list[int] | None] = []
        for student in students:
            ours = student.system == self.system
            rows = index[("id", student.id) if ours else ("name", _plain(student.name))]
            if members := groups.get(student.name):
                found.append(members)
            elif ours and groups:  # a group's id is nobody's, unless the name bears it out
                named = _plain(student.name)
                found.append([row for row in rows if named.endswith(_plain(self._name(row)))])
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
                self._comment(cells, account)
        self.sheet.write(out, self._rows_to_import())
        absent = [f"{self._name(r)} ({id_})" for r, id_ in self.people.items() if r not in filled]
        return {
            "Graded, but not matched in the gradebook": unmatched,
            "In the gradebook, but given no grade": absent,
            "Earlier grades that the gradebook copy replaces": replaced,
        }

    def _groups(self, students: Sequence[Student]) -> dict[str, list[int]]:
        return {}

    def _comment(self, cells: list[str], account: str) -> None:
        """Only Moodle imports comments."""

    def _rows_to_import(self) -> list[list[str]]:
        return self.rows

    def _choose(self, wanted: str | None, choices: list[int], likely: list[int]) -> int:
        if wanted is not None:
            wanted = wanted.strip().casefold()
            titles = {i: self.titles[i] for i in choices}
            likely = [i for i, t in titles.items() if wanted in (t, t.rpartition(" (")[0])]
        if len(likely) == 1:
            return likely[0]
        path = self.sheet.path
        if not choices:
            raise ValueError(f"{path} has no assignment's column. Create it, and export again.")
        listed = "".join(f"\n  {self.header[i]}" for i in choices)
        raise ValueError(f"Which column of {path} takes the grades? Give --column:{listed}")

    def _name(self, row: int) -> str:
        return ", ".join(self.rows[row][i].strip() for i in self.name_columns)

    def _keys_of(self, row: int) -> set[tuple[str, str]]:
        """A folder may be named by a student's name, either way round, or an id or an email."""
        cells = self.rows[row]
        name = self._name(row)
        last, _, first = name.partition(",") if "," in name else name.rpartition(" ")[::-1]
        ids = [i for i, title in enumerate(self.titles) if title.endswith(("id", "id number"))]
        emails = [cell for cell in cells[:5] if "@" in cell]
        names = [first + last, last + first, *(cells[i] for i in ids), *emails]
        names += [email.partition("@")[0] for email in emails]
        return {("id", self.people[row])} | {("name", key) for key in map(_plain, names) if key}


class CanvasExport(Gradebook):
    system = "Canvas"
    _IDENTITY = ("id", "sis user id", "sis login id", "integration id", "root account", "section")

    def __init__(self, sheet: Sheet, header_at: int, wanted: str | None) -> None:
        super().__init__(sheet, header_at, wanted)
        id_column = self.titles.index("id")
        self.name_columns = range(id_column)
        choices = [i for i, title in enumerate(self.header) if re.fullmatch(r".* \(\d+\)", title)]
        ours = [i for i in choices if "perceptron" in self.titles[i]]
        self.column = self._choose(wanted, choices, ours or choices)
        self.people, maximum = {}, ""
        for row, cells in self.body.items():
            if cells[id_column].strip():
                self.people[row] = cells[id_column].strip().removesuffix(".0")
            elif _plain(cells[0]) == "pointspossible":
                maximum = cells[self.column].strip()
        self.decimal = "," if re.search(r",\d\d?$", maximum) else "."
        self.maximum = number(maximum, self.decimal)

    def _rows_to_import(self) -> list[list[str]]:
        """Canvas imports every column, so any other would undo what was entered since."""
        identity = [i for i, title in enumerate(self.titles) if title in self._IDENTITY]
        kept = sorted({*self.name_columns, *identity, self.column})
        return [[cells[i] for i in kept if i < len(cells)] for cells in self.rows]


class MoodleWorksheet(Gradebook):
    """Its headers are translated, so a column with no English title is found by its place:

    Identifier, Full name, ..., Status, [Group], [Marker], Grade, Maximum grade or Scale, ...,
    Last modified (grade), [Feedback comments]
    """

    system = "Moodle"

    def __init__(self, sheet: Sheet, header_at: int, wanted: str | None) -> None:
        super().__init__(sheet, header_at, wanted)
        self.name_columns = range(1, 2)
        self.people = {
            row: re.sub(r"\D", "", cells[0])
            for row, cells in self.body.items()
            if _is_participant(cells)
        }
        everything = list(range(1, len(self.header)))
        constant = {i: cells.pop() for i in everything[1:] if len(cells := self._cells(i)) == 1}
        maxima = [i for i, cell in constant.items() if _MAXIMUM.fullmatch(cell)]
        scales = [i for i, cell in constant.items() if "\n" in cell or self.titles[i] == "scale"]
        english = [i for i in everything if self.titles[i] == "grade"]
        self.column = self._choose(
            wanted, everything, english or [i - 1 for i in maxima[-1:] or scales[:1]]
        )
        if self.column + 1 in scales:
            raise ValueError(
                f"{sheet.path} is graded on a scale, which cannot take a number. In the "
                "assignment's settings, make the grade's type Point, and download it again."
            )
        maximum = constant[self.column + 1] if self.column + 1 in maxima else ""
        self.decimal = "," if re.search(r",\d+$", maximum) else "."
        self.maximum = number(maximum, self.decimal)
        if not maximum and self.titles[self.column + 1 :][:1] == ["maximum grade"]:
            found = ", ".join(map(repr, sorted(self._cells(self.column + 1))[:5]))
            raise ValueError(
                f"The maximum grade in {sheet.path} should be one plain number, but is {found}. "
                "Download the worksheet again."
            )

        after = range(self.column + 1, len(self.header))
        comments = [i for i in after if self.titles[i] == "feedback comments"]
        if not english:
            modified = [i for i in after if re.search("[(\uff08]", self.titles[i])]
            comments = [i + 1 for i in modified[-1:] if i + 1 in after]
        self.comments = comments[0] if comments else None

    def with_lateness(self, students: Sequence[Student]) -> list[Student]:
        """Lateness is in the worksheet, not the download: "Submitted - 2 hours late - Graded"."""
        group = self._group_column(students)
        before = [i for i in range(1, self.column) if i != group]
        columns = [i for i in before if self.titles[i] == "status"]
        columns = columns or [i for i in before if any(" - " in c for c in self._cells(i))][-1:]
        return [
            student._replace(late=any(_says_late(self.rows[r][i]) for r in rows for i in columns))
            if rows and student.late is None
            else student
            for student, rows in zip(students, self.match(students))
        ]

    def _cells(self, column: int) -> set[str]:
        return {self.rows[row][column].strip() for row in self.people}

    def _group_column(self, students: Sequence[Student]) -> int | None:
        names = {_plain(student.name) for student in students if student.system == self.system}
        columns = [i for i in range(2, self.column) if self.titles[i] == "group"]
        near = range(max(2, self.column - 2), self.column)
        columns += [i for i in near if 2 * len(names & {*map(_plain, self._cells(i))}) > len(names)]
        return columns[0] if columns else None

    def _groups(self, students: Sequence[Student]) -> dict[str, list[int]]:
        """The members of each submission's group. A folder's name may have lost some signs."""
        if (column := self._group_column(students)) is None:
            return {}
        rows, spellings = defaultdict(list), defaultdict(set)
        for row in self.people:
            if name := self.rows[row][column].strip().replace("_", " "):
                rows[name].append(row)
                spellings[_plain(name)].add(name)
        groups = {}
        for student in students:
            names = {student.name} & rows.keys() or spellings[_plain(student.name)]
            groups[student.name] = rows[min(names)] if len(names) == 1 else []
        return groups

    def _comment(self, cells: list[str], account: str) -> None:
        """What a teacher wrote there stays. An earlier run's account goes."""
        if self.comments is not None:
            theirs = _EARLIER_ACCOUNT.sub("", cells[self.comments]).strip()
            cells[self.comments] = f"{theirs} {account}".strip()


def _is_participant(cells: list[str]) -> bool:
    """Does the row begin with Moodle's "Participant 123", in any language?"""
    return count_filled(cells) > 1 and bool(re.fullmatch(r"\D+\d+", cells[0].strip()))


def _says_late(status: str) -> bool:
    """In any language, lateness is a later part with a number. An extension's has a date."""
    parts = status.casefold().split(" - ")[1:]
    return bool(re.search(r"\blate\b", status.casefold())) or any(
        re.search(r"\d", part) and not re.search(r"\d{4}|\d:\d\d|overdue|extension", part)
        for part in parts
    )


def _plain(name: str) -> str:
    """Letters and digits only, without accents."""
    return "".join(filter(str.isalnum, normalize("NFKD", name).casefold()))
