"""The two pages to print: the students' sheets, and the marker's key."""

from ..problem import Problem
from ..quiz import Quiz
from ..rendering import as_html, problem_html

STYLE = """
@page { margin: 16mm; }
body { font: 11pt/1.4 Georgia, serif; max-width: 178mm; margin: auto; }
section + section { break-before: page; }
article { break-inside: avoid; border-top: 1px solid #999; }
h1 { font-size: 15pt; margin: 0 0 4mm; }
h2 { font-size: 11pt; margin: 2mm 0; }
h2 small { float: right; font-weight: normal; }
p, pre { margin: 2mm 0; }
pre { font: 10pt/1.3 "DejaVu Sans Mono", Menlo, Consolas, monospace; margin-left: 8mm; }
.line { display: inline-block; width: 45mm; border-bottom: 1px solid; }
.name { margin: 8mm 0 4mm; }
.name .line { width: 110mm; }
.answer { margin: 40mm 0 4mm; text-align: right; }
details + .answer { margin-top: 0; }
img { display: block; margin: auto; max-height: 76mm; }
.mistakes { font-size: 9.5pt; }
table { display: inline-table; width: 84mm; margin: 2mm 3mm 3mm 0; border-collapse: collapse; }
table { font-size: 9pt; line-height: 1.2; break-inside: avoid; }
th, td { border-bottom: 1px solid #ccc; padding: 0.3mm 2mm 0.3mm 0; text-align: left; }
@media print { details:not([open]) { display: none; } }
@media screen { body { padding: 0 4mm; } section { margin: 12mm 0; } pre { overflow-x: auto; } }
"""
LINE = '<span class="line"></span>'


def sheets_html(quiz: Quiz) -> str:
    sections = [
        f'<h1>{quiz.title}: version {number}</h1><p class="name">Name: {LINE}</p>'
        "<p>You may use a calculator. Answer each problem with one number, or one letter.</p>"
        + "".join(
            f"<article>{_heading(place, template.title, number)}{problem_html(problem)}"
            f'<p class="answer">Answer: {LINE}</p></article>\n'
            for place, (template, problem) in enumerate(version, 1)
        )
        for number, version in enumerate(quiz.versions, 1)
    ]
    return _page(quiz.title, sections)


def key_html(quiz: Quiz) -> str:
    """All the answers come first, so that a marker need print no more."""
    tables, workings = "", []
    for number, version in enumerate(quiz.versions, 1):
        rows, working = "", f"<h1>Working for version {number}</h1>"
        for place, (template, problem) in enumerate(version, 1):
            rows += f"<tr><td>{place}. {template.title}</td>{_answer_cells(problem)}</tr>\n"
            working += (
                f"<article>{_heading(place, template.title, number)}{problem_html(problem)}"
                f'<hr>{as_html(problem.working)}<div class="mistakes">'
                f"{as_html(problem.usual_mistakes)}</div></article>\n"
            )
        head = (
            f'<th><a href="#part{number}">Version {number}</a></th><th>Answer</th><th>Accept</th>'
        )
        tables += f"<table><tr>{head}</tr>\n{rows}</table>\n"
        workings.append(working)
    answers = f"<h1>{quiz.title}: key</h1><p>Its seed is {quiz.seed}.</p>{tables}"
    return _page(f"{quiz.title}: key", [answers, *workings])


def _answer_cells(problem: Problem) -> str:
    limits = [problem.written([limit]) for limit in problem.limits] if problem.tolerance else []
    cells = f"<th>{problem.solution}</th><td>{' to '.join(limits)}</td>"
    return cells.replace("-", "&minus;")


def _heading(place: int, title: str, version: int) -> str:
    """It repeats the version, in case the pages come apart."""
    return f"<h2>{place}. {title} <small>version {version}</small></h2>"


def _page(title: str, sections: list[str]) -> str:
    body = "".join(f'<section id="part{i}">{part}</section>\n' for i, part in enumerate(sections))
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{STYLE}</style></head>\n<body>\n{body}</body></html>\n"
    )
