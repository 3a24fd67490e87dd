"""Small models of what Canvas and Moodle do with the files that we hand back.

They follow the rules in each system's source: Canvas's gradebook_importer.rb, and Moodle's
importgradeslib.php, importziplib.php and the offline feedback's locallib.php. They are no
substitute for a live server.
"""

import csv
import io
import re
import zipfile
from datetime import datetime, timedelta

from .downloads import zipped


def _text(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def _rows(path):
    return list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


class Canvas:
    """An assignment out of 50, beside an essay. `groups` has each one's name and members' ids."""

    def __init__(self, names, groups=None):
        self.names, self.groups = names, groups or {}
        self.columns = {"Essay (7)": {}, "Perceptron (8)": {}}
        self.grades = self.columns["Perceptron (8)"]

    def download(self, work):
        """`work` is by the id of whoever sent it."""
        files = {}
        for user, (filename, content) in work.items():
            own = re.sub(r"\W", "", self.names[user]).lower()
            name = next((name for name, ids in self.groups.items() if user in ids), own)
            files[f"{name}_{user}_{9000 + user}_{filename}"] = content
        return zipped(files)

    def export(self):
        header = ["Student", "ID", "SIS Login ID", "Section", *self.columns, "Current Score"]
        rows = [header, ["", "", "", "", "", "Manual Posting", ""]]
        rows.append(["    Points Possible", "", "", "", "10.00", "50.00", "(read only)"])
        for user, name in self.names.items():
            grades = [column.get(user, "") for column in self.columns.values()]
            shown = [grade if isinstance(grade, str) else f"{grade:.2f}" for grade in grades]
            rows.append([name, user, f"u{user}", "A", *shown, ""])
        return _text(rows)

    def import_grades(self, path):
        """Every cell is posted, blank or not, in order of id. Each goes to the whole group,
        but for members who are excused.
        """
        header, *rows = _rows(path)
        assert header[:2] == ["Student", "ID"] and "Section" in header
        for row in sorted((row for row in rows if row[1]), key=lambda row: int(row[1])):
            user = int(row[1])
            for title, cell in zip(header[4:], row[4:], strict=True):
                column = self.columns.setdefault(title, {})  # an unknown title is a new assignment
                for member in next((ids for ids in self.groups.values() if user in ids), [user]):
                    if member != user and column.get(member) == "EX":
                        continue
                    column.pop(member, None)
                    if cell:
                        column[member] = cell if cell == "EX" else float(cell)


class Moodle:
    """An assignment out of 50. `groups` has each one's id, and its name and members' ids."""

    DATE = "%A, %d %B %Y, %I:%M %p"

    def __init__(self, names, groups=None, english=True):
        self.names, self.groups, self.english = names, groups or {}, english
        self.grades, self.comments, self.feedback, self.modified = {}, {}, {}, {}
        self.locked = set()
        self.now = datetime(2027, 5, 3, 9)

    def touch(self, participant):
        self.now += timedelta(minutes=5)
        self.modified[participant] = self.now

    def enter(self, participant, grade, comment=""):
        self.grades[participant], self.comments[participant] = grade, comment
        self.touch(participant)

    def download(self, work):
        """`work` is by the id of the participant, or of the group."""
        files = {}
        for sender, (filename, content) in work.items():
            name = self.groups[sender][0] if self.groups else self.names[sender]
            name = re.sub("[&']", "", name.replace("&", "&amp;"))
            files[f"{name}_{sender}_assignsubmission_file/{filename}"] = content
        return zipped(files)

    def export(self):
        rows = [["Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade"]]
        rows[0] += ["Grade can be changed", "Last modified (grade)", "Feedback comments"]
        for who, name in self.names.items():
            group = next((title for title, ids in self.groups.values() if who in ids), "")
            grade = f"{self.grades[who]:.2f}" if who in self.grades else ""
            date = self.modified[who].strftime(self.DATE) if who in self.modified else "-"
            date = date if self.english else date.replace("Monday", "Montag")
            rows.append([f"Participant {who}", name, "Submitted", group, grade, "50.00"])
            rows[-1] += ["No" if who in self.locked else "Yes", date, self.comments.get(who, "")]
        return _text(row if self.groups else row[:3] + row[4:] for row in rows)

    def import_grades(self, path, box_ticked=False):
        """A row is skipped if its date is stale or cannot be read, unless the box is ticked."""
        header, *rows = _rows(path)
        for row in (dict(zip(header, cells, strict=True)) for cells in rows):
            who = int(row["Identifier"].removeprefix("Participant "))
            try:
                seen = datetime.strptime(row["Last modified (grade)"], self.DATE)
            except ValueError:
                seen = datetime.min
            if box_ticked or self.modified.get(who, datetime.min) <= seen + timedelta(minutes=1):
                if row["Grade"] and who not in self.locked and 0 <= float(row["Grade"]) <= 50:
                    self.grades[who] = float(row["Grade"])
                    self.touch(who)
                self.comments[who] = row["Feedback comments"]

    def import_feedback(self, path):
        with zipfile.ZipFile(path) as archive:
            for member in archive.namelist():
                _, sender, *plugin = member.partition("/")[0].split("_")
                assert plugin[:2] == ["assignsubmission", "file"]
                for who in self.groups[int(sender)][1] if self.groups else [int(sender)]:
                    self.feedback[who] = archive.read(member).decode()
                    self.touch(who)
