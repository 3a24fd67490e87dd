"""Playground links of format 1 show what they showed."""

import json
from pathlib import Path

import pytest

from perceptron_from_scratch.site.browser.playground import frame

LINKS = json.loads(Path(__file__).with_name("links_format_1.json").read_bytes())


@pytest.mark.parametrize("kept", LINKS, ids=[kept["origin"] for kept in LINKS])
def test_a_link_opens_whole_and_trains_on_as_it_did(kept):
    for link in kept["link"], kept["copied_again"]:
        shown = frame(link)
        assert shown["message"] == ""
        assert kept["settings"].items() <= shown["settings"].items()
        assert shown["points"] == kept["points"]
        if kept["points"]:
            assert shown["accuracy"] == kept["shown"]["accuracy"]

    stepped = frame(kept["link"], [["step"]])["settings"]
    for name, value in kept["after_step"].items():
        assert stepped[name] == (value if isinstance(value, str) else pytest.approx(value, 1e-10))
