"""A quiz as a QTI 1.2 package, in the form that Canvas itself exports and imports."""

from collections.abc import Iterable
from hashlib import sha256
from io import BytesIO
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from ...common import add_to_zip
from ..figure import Figure
from ..notation import paragraphs, show
from ..problem import Problem
from ..quiz import Quiz
from ..rendering import as_html, figure_html
from .xml_nodes import document, node

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
SETTINGS = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
RESPONSE = "response1"


def canvas_zip(quiz: Quiz) -> bytes:
    # Canvas matches an import to earlier ones by ident, so each quiz has its own.
    ident = f"perceptron_quiz_{quiz.code}"
    questions, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    figures = [problem.figure for pool in quiz.pools.values() for problem in pool]
    pictures = {_path(figure): figure.svg for figure in figures if figure}
    files = {
        "imsmanifest.xml": _manifest(ident, questions, settings, pictures),
        questions: _assessment(ident, quiz),
        settings: node(
            "quiz",
            node("title", quiz.title),
            node("quiz_type", "assignment"),
            node("points_possible", str(len(quiz.pools))),
            node("shuffle_answers", "false"),
            identifier=ident,
            xmlns=CANVAS,
        ),
    }
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:  # uncompressed: the same bytes on any machine
        for name, root in files.items():
            add_to_zip(archive, name, document(root))
        for name, svg in pictures.items():
            add_to_zip(archive, name, svg)
    return buffer.getvalue()


def _path(figure: Figure) -> str:
    """Canvas strips a picture that is written into a question, so each is a file of its own."""
    return f"images/{sha256(figure.svg.encode()).hexdigest()[:16]}.svg"


def _manifest(ident: str, questions: str, settings: str, pictures: Iterable[str]) -> Element:
    meta = f"{ident}_meta"
    files = [node("file", href=questions), node("dependency", identifierref=meta)]
    images = [
        node(
            "resource",
            node("file", href=path),
            identifier=f"{ident}_picture_{number}",
            type="webcontent",
            href=path,
        )
        for number, path in enumerate(pictures, 1)
    ]
    return node(
        "manifest",
        node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3")),
        node("organizations"),
        node(
            "resources",
            node("resource", *files, identifier=ident, type="imsqti_xmlv1p2"),
            node(
                "resource",
                node("file", href=settings),
                identifier=meta,
                type=SETTINGS,
                href=settings,
            ),
            *images,
        ),
        identifier=f"{ident}_manifest",
        xmlns=PACKAGE,
    )


def _assessment(ident: str, quiz: Quiz) -> Element:
    root = node("section", ident="root_section")
    for template, pool in quiz.pools.items():
        group = f"{ident}_{template.name.replace('-', '_')}"
        points = node("selection_extension", node("points_per_item", "1"))
        pick_one = node(
            "selection_ordering", node("selection", node("selection_number", "1"), points)
        )
        items = [
            _item(f"{group}_{version}", f"{template.title} (version {version})", problem)
            for version, problem in enumerate(pool, 1)
        ]
        root.append(node("section", pick_one, *items, ident=group, title=template.title))
    assessment = node(
        "assessment", _metadata(cc_maxattempts="1"), root, ident=ident, title=quiz.title
    )
    return node("questestinterop", assessment, xmlns=QTI)


def _item(ident: str, title: str, problem: Problem) -> Element:
    kind = "multiple_choice_question" if problem.choices else "numerical_question"
    response, is_right = _choice(problem) if problem.choices else _number(problem)
    score = node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    # Canvas gives full marks to every numerical answer listed. So the usual mistakes go in the
    # feedback that everyone sees, and are not answers of their own as they are for Moodle.
    feedback = _material(paragraphs(problem.working, problem.usual_mistakes))
    return node(
        "item",
        node("itemmetadata", _metadata(question_type=kind, points_possible="1")),
        node("presentation", _material(problem.prompt, problem.figure), response),
        node(
            "resprocessing",
            node("outcomes", score),
            _when(
                node("other"),
                node("displayfeedback", feedbacktype="Response", linkrefid="general_fb"),
                "Yes",
            ),
            _when(is_right, node("setvar", "100", action="Set", varname="SCORE"), "No"),
        ),
        node("itemfeedback", node("flow_mat", feedback), ident="general_fb"),
        ident=ident,
        title=title,
    )


def _choice(problem: Problem) -> tuple[Element, Element]:
    """Where the student answers, and the test of that answer."""
    labels = [
        node("response_label", _material(choice), ident=str(number))
        for number, choice in enumerate(problem.lettered, 1)
    ]
    return (
        node("response_lid", node("render_choice", *labels), ident=RESPONSE, rcardinality="Single"),
        node("varequal", show(problem.answer[0] + 1), respident=RESPONSE),
    )


def _number(problem: Problem) -> tuple[Element, Element]:
    box = node("render_fib", node("response_label", ident="answer1"), fibtype="Decimal")
    low, high = map(show, problem.limits)
    near = node(
        "and", node("vargte", low, respident=RESPONSE), node("varlte", high, respident=RESPONSE)
    )
    return (
        node("response_str", box, ident=RESPONSE, rcardinality="Single"),
        node("or", node("varequal", problem.solution, respident=RESPONSE), near),
    )


def _when(test: Element, action: Element, go_on: str) -> Element:
    return node("respcondition", node("conditionvar", test), action, **{"continue": go_on})


def _material(text: str, figure: Figure | None = None) -> Element:
    html = as_html(text) + (figure_html(figure, _path(figure)) if figure else "")
    return node("material", node("mattext", f"<div>{html}</div>", texttype="text/html"))


def _metadata(**fields: str) -> Element:
    entries = [
        node("qtimetadatafield", node("fieldlabel", label), node("fieldentry", entry))
        for label, entry in fields.items()
    ]
    return node("qtimetadata", *entries)
