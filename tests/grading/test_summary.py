from course.downloads import RIGHT, WRONG


def test_names_stay_text(grade, tmp_path):
    scores, summary = grade({"=1+1/activations.py": RIGHT, "<b>x/essay.pdf": ""})
    assert scores == {"'=1+1": 1, "<b>x": 0}
    assert "`<b>x: " in summary


def test_feedback_and_summary_name_the_mistakes(grade, tmp_path, chart):
    people = {"a": WRONG, "b": WRONG, "c": RIGHT}
    _, summary = grade({f"{who}/activations.py": text for who, text in people.items()}, "--seed", 9)
    for words in ["2 of 3 fire at exactly zero", "1 of 3 (33%)", "Seed: 9", "pass_rates.png"]:
        assert words in summary
    assert chart.read_bytes().startswith(b"\x89PNG")
    feedback = (tmp_path / "out/feedback/a.txt").read_text(encoding="utf-8")
    assert "step(0" in feedback and "you fire at exactly zero" in feedback
