"""A quiz as Moodle XML, in the form that Moodle's question/format/xml/format.php reads."""

from base64 import b64encode
from xml.etree.ElementTree import Element

from ..notation import show
from ..problem import Problem
from ..quiz import Quiz
from ..rendering import as_html, figure_html
from ..typed_answers import LETTERS
from .xml_nodes import document, node


def moodle_xml(quiz: Quiz) -> str:
    root = node("quiz")
    for template, pool in quiz.pools.items():
        path = f"$course$/top/{quiz.title}/{template.chapter:02} {template.title}"
        root.append(node("question", node("category", node("text", path)), type="category"))
        for version, problem in enumerate(pool, 1):
            root.append(_question(f"{template.title} (version {version})", problem))
    return document(root)


def _question(name: str, problem: Problem) -> Element:
    return node(
        "question",
        node("name", node("text", name)),
        _question_text(problem),
        _html("generalfeedback", problem.working),
        node("defaultgrade", "1"),
        *(_choices(problem) if problem.choices else _numbers(problem)),
        type="multichoice" if problem.choices else "numerical",
    )


def _question_text(problem: Problem) -> Element:
    """A picture is a file beside the text that refers to it."""
    if not problem.figure:
        return _html("questiontext", problem.prompt)
    html = as_html(problem.prompt) + figure_html(problem.figure, "@@PLUGINFILE@@/picture.svg")
    content = b64encode(problem.figure.svg.encode()).decode()
    file = node("file", content, name="picture.svg", path="/", encoding="base64")
    return node("questiontext", node("text", html), file, format="html")


def _choices(problem: Problem) -> list[Element]:
    """They keep their order and carry their letters, since the working refers to those."""
    settings = {"single": "true", "shuffleanswers": "false", "answernumbering": "none"}
    return [node(tag, value) for tag, value in settings.items()] + [
        _answer(as_html(choice), problem, letter, format="html")
        for letter, choice in zip(LETTERS, problem.lettered)
    ]


def _numbers(problem: Problem) -> list[Element]:
    """Moodle takes the first answer that matches, so the right one leads."""
    answers = []
    for number in map(problem.written, [problem.answer, *problem.mistakes.values()]):
        answers.append(_answer(number, problem, number))
        answers[-1].append(node("tolerance", show(problem.tolerance)))
    return answers


def _answer(text: str, problem: Problem, typed: str, **attributes: str) -> Element:
    right, message = problem.mark(typed)
    fraction = "100" if right else "0"
    return node(
        "answer", node("text", text), _html("feedback", message), fraction=fraction, **attributes
    )


def _html(tag: str, text: str) -> Element:
    return node(tag, node("text", as_html(text)), format="html")
