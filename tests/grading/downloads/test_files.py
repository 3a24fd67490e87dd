from course.downloads import RIGHT, zipped

from perceptron_from_scratch.grading.downloads import files as limits


def test_bad_archives_cost_only_their_sender(grade, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 5 * limits.MEGABYTE)
    nested = {"activations.py": RIGHT}
    for _ in range(limits.MAX_NESTING):
        nested = {"inner.zip": zipped(nested)}
    outside = tmp_path / "escaped.py"
    scores, summary = grade(
        {
            "nested/inner.zip": nested["inner.zip"],
            "too deep.zip": zipped(nested),
            "bomb.zip": zipped({"activations.py": RIGHT, "zeros": bytes(6_000_000)}),
            "long/activations.py": RIGHT + "#" * 1_000_000,
            "climber.zip": zipped(
                {"activations.py": RIGHT, str(outside): "", "../" * 20 + str(outside): ""}
            ),
        }
    )
    assert scores == {"nested": 1, "too deep": None, "bomb": None, "long": None, "climber": 1}
    for words in ["may nest 3 deep", "unpacks to more than", "larger than 1 MB"]:
        assert words in summary
    assert not outside.exists()
