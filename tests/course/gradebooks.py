"""Gradebooks as Canvas and Moodle export them."""

import csv

from perceptron_from_scratch.grading.downloads import Student
from perceptron_from_scratch.grading.gradebooks import read_gradebook

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Essay (7),Perceptron (8),Current Score
    Points Possible,,,,,,10.00,50.00,(read only)
"Núñez, Zoë",11,007,zn@example.edu,A,ill,9.50,{},95.00
"Li, Wei",12,008,wl@example.edu,A,,EX,,0.00
"""
CANVAS_COPY = """\
Student,ID,SIS User ID,SIS Login ID,Section,Perceptron (8)
    Points Possible,,,,,50.00
"Núñez, Zoë",11,007,zn@example.edu,A,{}
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)
Participant 11,Zoë Núñez,zn@example.edu,Submitted,{},50.00,-
Participant 12,Wei Li,wl@example.edu,No submission,,50.00,-
"""
GERMAN = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in11;Zoë Núñez;Abgegeben;{};50,00;-
Teilnehmer/in12;Wei Li;Keine Abgabe;;50,00;-
"""
GROUPS = """\
Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 1,Zoë Núñez,Submitted - 2 hours late,Lab_A - 2,,44.0,-,See me.
Participant 2,Wei Li,Submitted - 2 hours late,Lab_A - 2,,44.0,-,
Participant 3,Ama Osei,Submitted,Lab B,,44.0,-,
Participant 4,Jo Kim,No submission,Lab C,,44.0,-,
"""
TRANSLATED = "ID,Nom,Statut,Groupe,Note,Note maximale,Dernière modification (note),Commentaires"


def student(name, id="", system=""):
    return Student(name, id, system, None, [])


def read(folder, text, column=None):
    (folder / "export.csv").write_bytes(text.encode())
    return read_gradebook(folder / "export.csv", column)


def fill(folder, text, scores, column=None, replace=False):
    """The file to import, and what is said about each student."""
    gradebook = read(folder, text, column)
    gradebook.enrol([who for who, _ in scores])
    said = [gradebook.enter(who, score, f"{score} (seed 0).", replace) for who, score in scores]
    return gradebook.to_import(), [" ".join(sentences) for sentences in said]


def first(text, lines):
    return "".join(text.splitlines(keepends=True)[:lines])


def rows(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))[1:]
