"""Playground links of format 1 show what they showed."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from perceptron_from_scratch.site.browser.playground import frame

LINKS = json.loads(Path(__file__).with_name("links_format_1.json").read_bytes())


@pytest.mark.parametrize("kept", LINKS, ids=[kept["origin"] for kept in LINKS])
def test_a_link_opens_whole_and_trains_on_as_it_did(kept):
    for link in kept["link"], kept["copied_again"]:
        shown = frame(link)
        assert shown["message"] == ""
        assert shown["link"] == kept["copied_again"]  # which names every setting
        assert shown["spaces"][0]["points"] == kept["points"]
        if kept["points"]:
            assert shown["accuracy"] == kept["shown"]["accuracy"]
            assert shown["spaces"][-1]["verdict"].startswith(kept["shown"]["verdict"])

    stepped = dict(parse_qsl(frame(kept["link"], [["step"]])["link"]))
    for name, value in kept["after_step"].items():
        if isinstance(value, str):
            assert stepped[name] == value
        else:
            assert float(stepped[name]) == pytest.approx(value, 1e-10)
