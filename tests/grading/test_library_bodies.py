import pytest
from course import write_tree
from course.downloads import RIGHT, section

from perceptron_from_scratch.exercises import LIBRARY, LIBRARY_EXERCISES, exercises_in
from perceptron_from_scratch.grading.library_bodies import identical_bodies


def test_a_copy_is_known_whatever_its_layout_and_comments():
    sources = {e: (LIBRARY / f"{e.module}.py").read_bytes() for e in LIBRARY_EXERCISES}
    respaced = {e: text.replace(b"\n", b"\r\n\r\n") + b"# mine" for e, text in sources.items()}
    assert identical_bodies(respaced) == list(LIBRARY_EXERCISES)


@pytest.mark.parametrize("body", ["return int(weighted_sum > 0.0)", "return 1" + "+1" * 900, "("])
def test_other_bodies_are_not(body):
    [step] = exercises_in("7")[:1]
    assert identical_bodies({step: f"def step(weighted_sum):\n    {body}".encode()}) == []


def test_a_copy_is_marked_like_any_other_body_and_is_listed(grade):
    copy = (LIBRARY / "activations.py").read_bytes()
    scores, summary = grade({"a/activations.py": copy, "b/activations.py": RIGHT})
    assert scores == {"a": 1, "b": 1}
    assert section(summary, "Bodies identical").splitlines()[2:] == ["- `a: 1 of 1: step`"]
    look_at = section(summary, "Students to look at").strip()
    assert look_at == "- `a: In 1 of 1 exercises the body is identical to the library's: step.`"


def test_a_one_line_body_is_only_remarked_on(grade, tmp_path):
    listing = '{"format": 2, "exercises": ["sigmoid_slope"]}'
    handout = write_tree(tmp_path / "set", {"assignment.json": listing})
    sent = {"a/activations.py": (LIBRARY / "activations.py").read_bytes()}
    _, summary = grade(sent, handout=handout)
    assert "sigmoid_slope" in section(summary, "Bodies identical")
    assert section(summary, "Students to look at").strip() == "None."
