"""Moodle's grading worksheet."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ...common import InputError
from ...tables import number
from ..downloads import Student, unescaped
from .gradebook import Gradebook, letters
from .sheet import Sheet, count_filled

_ACCOUNT = "Automatic marking: {}"  # our part of a feedback comment, which ends with the seed
_EARLIER_ACCOUNT = re.compile(_ACCOUNT.format(r".*?\(seed -?\d+\)\."))
_MAXIMUM = re.compile(r"([0-9]+[.,\s](?=[0-9]{3}[.,]))?[0-9]+([.,][0-9]+)?")  # 100,000 is a hundred
_NO = {"no", "non", "não", "nein", "nee", "nej", "nei", "ei", "nie", "ne", "nem", "nu", "tidak"}
_NO |= {"нет", "ні", "否", "いいえ", "لا"}


class MoodleWorksheet(Gradebook):
    """Its headers are translated, so a column with no English title is found by its place:

    Identifier, [Full name, ...], Status, [Group], [Marker], Grade, Maximum grade or Scale,
    [Marking workflow state], Grade can be changed, ..., Last modified (grade), [Feedback comments]
    """

    system = "Moodle"
    description = "a Moodle grading worksheet (Identifier, ...)"
    upload = (
        '"Upload grading worksheet" in Moodle. For a regrade, or if feedback files went first, '
        'Moodle skips the grades unless you tick "Allow updating records that have been modified '
        'more recently in Moodle than in the spreadsheet". That also overwrites what was entered '
        "for these students since you downloaded the worksheet"
    )
    known_by_titles = False
    students_know_ids = False  # a participant's number could be someone else's student number

    @staticmethod
    def recognises(titles: list[str], below: list[str]) -> bool:
        return count_filled(titles) > 2 and _is_participant(below) and not _is_participant(titles)

    def __init__(self, sheet: Sheet, header_at: int, wanted: str | None) -> None:
        super().__init__(sheet, header_at, wanted)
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
        self.column = self.choose_column(
            wanted, everything, english or [i - 1 for i in maxima[-1:] or scales[:1]]
        )
        if self.column + 1 in scales:
            raise InputError(
                f"{sheet.path} is graded on a scale, which cannot take a number. In the "
                "assignment's settings, make the grade's type Point, and download it again."
            )
        maximum = constant[self.column + 1] if self.column + 1 in maxima else ""
        self.read_maximum(maximum, most_places=5)
        if not maximum and self.titles[self.column + 1 :][:1] == ["maximum grade"]:
            found = ", ".join(map(repr, sorted(self._cells(self.column + 1))[:5]))
            raise InputError(
                f"The maximum grade in {sheet.path} should be one plain number, but is {found}. "
                "Download the worksheet again."
            )

        # When marking is blind there are no names, and the statuses come first.
        repeats = len(self.people) > 3 and 2 * len(self._cells(1)) <= len(self.people)
        is_blind = self.titles[1] == "status" if english else self.column == 2 or repeats
        self.name_columns = range(1) if is_blind else range(1, 2)

        after = range(self.column + 1, len(self.header))
        comments = [i for i in after if self.titles[i] == "feedback comments"]
        if not english:
            modified = [i for i in after if re.search("[(\uff08]", self.titles[i])]
            comments = [i + 1 for i in modified[-1:] if i + 1 in after]
        self.comments = comments[0] if comments else None

        titled = [i for i, title in enumerate(self.titles) if title == "grade can be changed"]
        locks = [i for i in titled or after[1:3] if i != self.comments]
        self.locked = {
            row
            for row in self.people
            if any(self.rows[row][i].strip().casefold() in _NO for i in locks)
        }

    def enrol(self, students: Sequence[Student]) -> list[Student]:
        """Only the worksheet tells of drafts and lateness: "Submitted - 2 hours late - Graded"."""
        columns, enrolled = self._status_column(students), []
        for student in super().enrol(students):
            if statuses := [
                self.rows[r][i].strip() for r in self.rows_of(student) for i in columns
            ]:
                late = student.late or any(map(_says_late, statuses))
                odd = [status for status in statuses if _says_late(status) or _says_draft(status)]
                student = student._replace(late=late, status=odd[0] if odd else "")
            enrolled.append(student)
        return enrolled

    def enter(self, student: Student, score: float, account: str, replace: bool) -> list[str]:
        """Moodle's import passes over a locked grade without a word."""
        return super().enter(student, score, account, replace) + [
            f"Moodle has locked the grade of {self.name(row)}, or it is overridden in the "
            f"gradebook. Unless you undo that first, the upload skips our mark, {score:.12g}."
            for row in self.rows_of(student)
            if row in self.filled and row in self.locked
        ]

    def _status_column(self, students: Sequence[Student]) -> list[int]:
        """Or none, in a translation where no status has anything to tell."""
        group = self._group_column(students)
        before = [i for i in range(self.name_columns.stop, self.column) if i != group]
        telling = [i for i in before if any(" - " in c or _says_draft(c) for c in self._cells(i))]
        return [i for i in before if self.titles[i] == "status"] or telling[-1:]

    def _cells(self, column: int) -> set[str]:
        return {self.rows[row][column].strip() for row in self.people}

    def _group_column(self, students: Sequence[Student]) -> int | None:
        names = {letters(student.name) for student in students if student.system == self.system}
        columns = [i for i in range(2, self.column) if self.titles[i] == "group"]
        near = range(max(2, self.column - 2), self.column)
        columns += [
            i
            for i in near
            if 2 * len(names & {letters(unescaped(cell)) for cell in self._cells(i)}) > len(names)
        ]
        return columns[0] if columns else None

    def _are_strangers(self, students: Sequence[Student]) -> bool:
        """Then they are groups whose column is gone or changed, and their ids are nobody's.

        Blind marking takes the names out of the worksheet, or gives every folder the same one.
        """
        names = {student.name for student in students if student.system == self.system}
        known = {letters(word) for row in self.people for word in self.name(row).split()}
        strange = [name for name in names if known.isdisjoint(map(letters, name.split()))]
        is_blind = 0 in self.name_columns or len(names) == 1 < len(students)
        return not is_blind and 2 * len(strange) > len(names)

    def groups(self, students: Sequence[Student]) -> dict[str, list[int]]:
        """The members of each submission's group. A folder's name may have lost some signs."""
        if (column := self._group_column(students)) is None:
            return {s.name: [] for s in students} if self._are_strangers(students) else {}
        rows, spellings = defaultdict(list), defaultdict(set)
        for row in self.people:
            if name := unescaped(self.rows[row][column].strip()).replace("_", " "):
                rows[name].append(row)
                spellings[letters(name)].add(name)
        groups = {}
        for student in students:
            names = {student.name} & rows.keys() or spellings[letters(student.name)]
            groups[student.name] = rows[min(names)] if len(names) == 1 else []
        return groups

    def differs(self, row: int, score: float) -> bool:
        """A site chooses how many decimals it shows, so our 85.71 may have come back as 85.7."""
        if (old := number(self.grade(row), self.decimal)) is None:
            return super().differs(row, score)
        return round(abs(old - score) * 10.0 ** min(self.places, 2), 6) > 0.5

    def comment(self, cells: list[str], account: str) -> None:
        """What a teacher wrote there stays. An earlier run's account goes."""
        if self.comments is not None:
            theirs = _EARLIER_ACCOUNT.sub("", cells[self.comments]).strip()
            cells[self.comments] = f"{theirs} {_ACCOUNT.format(account)}".strip()


def _is_participant(cells: list[str]) -> bool:
    """Does the row begin with Moodle's "Participant 123", in any language?"""
    return count_filled(cells) > 1 and bool(re.fullmatch(r"\D+\d+", cells[0].strip()))


def _says_draft(status: str) -> bool:
    """Most languages put "(not submitted)" after it, and no other state has a bracket."""
    return bool(re.search(r"[(\uff08]|draft|reopened", status.casefold().partition(" - ")[0]))


def _says_late(status: str) -> bool:
    """In any language, lateness is a later part with a number. An extension's has a date."""
    parts = status.casefold().split(" - ")[1:]
    return bool(re.search(r"\blate\b", status.casefold())) or any(
        re.search(r"\d", part) and not re.search(r"\d{4}|\d:\d\d|overdue|extension", part)
        for part in parts
    )
