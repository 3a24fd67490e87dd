"""Canvas's QTI package."""

import re
from decimal import Decimal
from xml.etree import ElementTree
from zipfile import ZipFile

from problems.formats.sample import asked, pictures, words

from perceptron_from_scratch.problems import TEMPLATES


def test_canvas_has_a_group_for_each_template(folder, versions):
    with ZipFile(folder / "canvas.zip") as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        paths = [file.get("href") for file in manifest.findall(".//{*}file")]
        assert archive.namelist() == ["imsmanifest.xml", *paths]
        root = ElementTree.fromstring(archive.read(paths[0]))
    assert root.tag == "{http://www.imsglobal.org/xsd/ims_qtiasiv1p2}questestinterop"
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]
    assert paths[1] == f"{root.find('assessment').get('ident')}/assessment_meta.xml"
    assert len({item.get("ident") for item in root.iter("item")}) == 4 * len(TEMPLATES)
    groups = root.findall("assessment/section/section")
    for group, pool in zip(groups, zip(*versions), strict=True):
        assert group.findtext("selection_ordering/selection/selection_number") == "1"
        for item, problem in zip(group.findall("item"), pool, strict=True):
            shown = " ".join(text.text for text in item.findall("presentation//mattext"))
            assert words(shown) == asked(problem)
            feedback, right = item.findall("resprocessing/respcondition")  # no other may score
            assert right.findtext("setvar") == "100"
            link = feedback.find("displayfeedback").get("linkrefid")
            assert "Answer:" in item.findtext(f"itemfeedback[@ident='{link}']//mattext")
            kind, equal = item.findtext(".//fieldentry"), right.findtext(".//varequal")
            if isinstance(problem["answer"], str):
                choice = item.findtext(f".//response_label[@ident='{equal}']//mattext")
                assert (kind, words(choice)[0]) == (
                    "multiple_choice_question",
                    f"{problem['answer']}.",
                )
            else:
                assert (kind, float(equal)) == ("numerical_question", problem["answer"])
                low, high = (
                    Decimal(right.findtext(f".//or/and/{t}")) for t in ("vargte", "varlte")
                )
                assert (
                    high - Decimal(equal)
                    == Decimal(equal) - low
                    == Decimal(str(problem["tolerance"]))
                )


def test_each_picture_is_a_file_that_the_manifest_lists(folder):
    with ZipFile(folder / "canvas.zip") as archive:
        manifest, questions = (
            ElementTree.fromstring(archive.read(name)) for name in archive.namelist()[:2]
        )
        listed = manifest.findall(".//{*}resource[@type='webcontent']/{*}file")
        files = {file.get("href"): archive.read(file.get("href")).decode() for file in listed}
    texts = questions.findall(".//{*}presentation/{*}material/{*}mattext")
    for text, svg in zip(texts, sum(map(pictures, TEMPLATES), []), strict=True):
        shown = [files[source] for source in re.findall('src="(.*?)"', text.text)]
        assert shown == ([svg] if svg else [])
