"""A CSV file, read so that it can be written back in the form that it came in."""

import csv
import io
from pathlib import Path

from ...common import InputError

MAX_BYTES = 20_000_000


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise InputError(f"{path} is larger than a gradebook's limit of 20 MB.")
        try:
            text = data.decode("utf-8")
        except UnicodeError:
            raise InputError(
                f"{path} is not a UTF-8 CSV file. Export it again, or save it as CSV UTF-8."
            ) from None
        self.mark = "\ufeff" if text.startswith("\ufeff") else ""
        self.ending = "\r\n" if "\r\n" in text else "\n"
        text = text.removeprefix(self.mark)
        csv.field_size_limit(MAX_BYTES)  # Moodle's worksheet holds each student's online text

        def words(separator: str) -> int:
            """How many cells the first rows have, counting only those that are words."""
            rows = csv.reader(text[:10_000].splitlines()[:10], delimiter=separator)
            return max((sum(cell.strip()[:1].isalpha() for cell in r) for r in rows), default=0)

        self.rows: list[list[str]] = []
        try:
            self.separator = max(",;\t|", key=words)
            self.rows += csv.reader(
                io.StringIO(text, newline=""), delimiter=self.separator, strict=True
            )
        except csv.Error as error:
            raise InputError(
                f"Row {len(self.rows) + 1} of {path} is not CSV ({error}). Export it again."
            ) from None

    def below(self, header_at: int) -> dict[int, list[str]]:
        """The filled rows under a header, by their positions, each made as wide as the header."""
        width = len(self.rows[header_at])
        body = {i: cells for i, cells in enumerate(self.rows) if i > header_at}
        body = {i: cells for i, cells in body.items() if count_filled(cells)}
        for i, cells in body.items():
            if any(cells[width:]):
                raise InputError(f"Row {i + 1} of {self.path} has more cells than its header.")
            cells += [""] * (width - len(cells))
        return body

    def text_of(self, rows: list[list[str]]) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=self.separator, lineterminator=self.ending).writerows(rows)
        return self.mark + text.getvalue()


def count_filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
