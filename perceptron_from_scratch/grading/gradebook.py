"""Filling in a copy of a Canvas gradebook export or a Moodle grading worksheet."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from ..tables.cells import number
from .students import Student

MAX_CHARACTERS = 20_000_000

_ASSIGNMENT = re.compile(r".* \(\d+\)")  # Canvas heads an assignment's column "Title (id)"


class Gradebook:
    """An export, read and understood before any grading is done."""

    def __init__(self, path: Path, column: str | None = None) -> None:
        self.path = path
        self._read()
        self.people: dict[int, str] = {}  # each student's row, and their id
        filled = [index for index, row in enumerate(self.rows) if _count_filled(row)]
        for index, below in pairwise(filled):
            self.header_at = index
            names = [cell.strip().casefold() for cell in self.rows[index]]
            if "id" in names[1:3]:
                self._understand_canvas(names.index("id"), column)
                break
            if _count_filled(names) > 2 and _is_participant(self.rows[below]):
                if _is_participant(names):
                    break  # a student's row, so the header is missing
                self._understand_moodle(column)
                break
        if not self.people:
            raise ValueError(
                f"{path} lists no students in a form that we know. It should be a Canvas gradebook "
                "export (Student, ID, ...) or a Moodle grading worksheet (Identifier, ...)."
            )

    @property
    def header(self) -> list[str]:
        return [cell.strip() for cell in self.rows[self.header_at]]

    def fill(self, scores: Sequence[tuple[Student, float]], out: Path) -> dict[str, list[str]]:
        """Write the copy. Returns whoever was not matched, and any grades that were replaced."""
        index = defaultdict(set)
        for row in self.people:
            for key in self._keys_of(row):
                index[key].add(row)
        found = [
            index[("id", s.id) if s.system == self.system else ("name", _plain(s.name))]
            for s, _ in scores
        ]
        claims = Counter(row for rows in found for row in rows)
        unmatched, replaced, filled = [], [], set()
        for (student, score), rows in zip(scores, found):
            if len(rows) != 1 or claims[min(rows)] > 1:
                unmatched.append(student.title + (": more than one match" if rows else ""))
                continue
            filled |= rows
            cells, grade = self.rows[min(rows)], f"{score:g}".replace(".", self.decimal)
            if (old := cells[self.column].strip()) and number(old, self.decimal) != score:
                replaced.append(f"{student.title}: {old} is now {grade}")
            cells[self.column] = grade
        with out.open("w", encoding="utf-8", newline="") as file:
            file.write(self.mark)
            csv.writer(file, delimiter=self.separator, lineterminator=self.ending).writerows(
                self.rows
            )
        absent = [f"{self._name(r)} ({id_})" for r, id_ in self.people.items() if r not in filled]
        return {
            "Graded, but not matched in the gradebook": unmatched,
            "In the gradebook, but given no grade": absent,
            "Earlier grades that the gradebook copy replaces": replaced,
        }

    def _read(self) -> None:
        try:
            with self.path.open(encoding="utf-8", newline="") as file:
                text = file.read(MAX_CHARACTERS + 1)
            if len(text) > MAX_CHARACTERS:
                raise ValueError(f"{self.path} is larger than a gradebook's limit of 20 MB.")
            self.mark = "\ufeff" * text.startswith("\ufeff")
            self.ending = "\r\n" if "\r\n" in text else "\n"
            text = text.removeprefix(self.mark)

            def split(separator: str) -> list[list[str]]:
                return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))

            def columns(separator: str) -> int:
                """How many cells the first rows have, counting only those that are words."""
                rows = split(separator)[:10]
                return max((sum(cell.strip()[:1].isalpha() for cell in r) for r in rows), default=0)

            self.separator = max(",;\t", key=columns)
            self.rows = split(self.separator)
        except (UnicodeError, csv.Error):
            raise ValueError(f"{self.path} is not a UTF-8 CSV file. Export it again.") from None

    def _understand_canvas(self, id_column: int, wanted: str | None) -> None:
        self.system, self.name_columns = "Canvas", range(id_column)
        choices = [i for i, title in enumerate(self.header) if _ASSIGNMENT.fullmatch(title)]
        ours = [i for i in choices if "perceptron" in self.header[i].casefold()]
        self.column = self._choose(wanted, choices, ours or choices)
        maximum = ""
        for row, cells in self._body():
            if cells[id_column].strip():
                self.people[row] = cells[id_column].strip()
            elif _plain(cells[0]) == "pointspossible":
                maximum = cells[self.column].strip()
        self._set_maximum(maximum)

    def _understand_moodle(self, wanted: str | None) -> None:
        """Headers are translated, but the grade comes just before a maximum that never varies."""
        self.system, self.name_columns = "Moodle", range(1, 2)
        body = [(row, cells) for row, cells in self._body() if _is_participant(cells)]
        self.people = {row: re.sub(r"\D", "", cells[0]) for row, cells in body}
        everything = list(range(1, len(self.header)))
        maxima = [
            i
            for i in everything[1:]
            if len({cells[i] for _, cells in body}) == 1
            and re.fullmatch(r"\d+([.,]\d\d)?", body[0][1][i].strip())
        ]
        named = [i for i in everything if self.header[i].casefold() == "grade"]
        self.column = self._choose(wanted, everything, named or [i - 1 for i in maxima[-1:]])
        self._set_maximum(body[0][1][self.column + 1].strip() if self.column + 1 in maxima else "")

    def _body(self) -> list[tuple[int, list[str]]]:
        below = list(enumerate(self.rows))[self.header_at + 1 :]
        body = [(i, cells) for i, cells in below if _count_filled(cells)]
        for i, cells in body:
            if any(cells[len(self.header) :]):
                raise ValueError(f"Row {i + 1} of {self.path} has more cells than its header.")
            cells += [""] * (len(self.header) - len(cells))
        return body

    def _choose(self, wanted: str | None, choices: list[int], likely: list[int]) -> int:
        if wanted is not None:
            titles = {i: self.header[i].casefold() for i in choices}
            wanted = wanted.strip().casefold()
            likely = [i for i, t in titles.items() if wanted in (t, t.rpartition(" (")[0])]
        if len(likely) == 1:
            return likely[0]
        if not choices:
            raise ValueError(
                f"{self.path} has no assignment's column. Create it, and export again."
            )
        listed = "".join(f"\n  {self.header[i]}" for i in choices)
        raise ValueError(f"Which column of {self.path} takes the grades? Give --column:{listed}")

    def _set_maximum(self, cell: str) -> None:
        self.decimal = "," if re.search(r",\d\d?$", cell) else "."
        self.maximum = number(cell, self.decimal)

    def _name(self, row: int) -> str:
        return ", ".join(self.rows[row][i].strip() for i in self.name_columns)

    def _keys_of(self, row: int) -> set[tuple[str, str]]:
        """A folder may be named by a student's name, either way round, or an id or an email."""
        cells = self.rows[row]
        name = self._name(row)
        last, _, first = name.partition(",") if "," in name else name.rpartition(" ")[::-1]
        ids = [i for i, title in enumerate(self.header) if title.upper().endswith("ID")]
        emails = [cell for cell in cells[:5] if "@" in cell]
        names = [first + last, last + first, *(cells[i] for i in ids), *emails]
        names += [email.partition("@")[0] for email in emails]
        return {("id", self.people[row])} | {("name", key) for key in map(_plain, names) if key}


def _count_filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _is_participant(cells: list[str]) -> bool:
    """Does the row begin with Moodle's "Participant 123", in any language?"""
    return bool(re.fullmatch(r"\D+\d+", cells[0].strip()))


def _plain(name: str) -> str:
    """Letters and digits only, without accents."""
    return "".join(filter(str.isalnum, normalize("NFKD", name).casefold()))
