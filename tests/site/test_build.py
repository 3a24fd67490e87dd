"""Building and serving a site, as far as that needs no Node."""

import json
import re
import socket

import pytest

from perceptron_from_scratch.common import InputError
from perceptron_from_scratch.site import build, node, server


def test_building_says_that_it_needs_node(command, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, said = command("site", tmp_path / "new")
    assert status == 2 and "needs Node" in said and not (tmp_path / "new").exists()


def test_building_refuses_a_folder_that_is_not_a_site(command, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "not a built site" in command("site", tmp_path)[1]
    assert "is a file" in command("site", tmp_path / "index.html")[1]
    assert "is missing" in command("site", tmp_path / "new", "--assignment", tmp_path)[1]
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_replaces_only_the_sites_own_files(tmp_path):
    def rebuild(name, files):
        (tmp_path / name).mkdir()
        for file in files:
            (tmp_path / name / file).write_text(name)
        build._move(tmp_path / name, site, build._earlier_files(site))

    site = tmp_path / "site"
    rebuild("first", ["index.html", "old.html"])
    (site / "CNAME").write_text("mine")
    rebuild("second", ["index.html"])
    with pytest.raises(InputError, match="CNAME is not the site's own"):
        rebuild("third", ["index.html", "CNAME"])
    found = {path.name: path.read_text() for path in site.iterdir() if path.name != build.RECORD}
    assert found == {"index.html": "second", "CNAME": "mine"}


def test_the_server_is_for_this_machine_and_reports_a_port_in_use(command, tmp_path):
    with server(tmp_path, 0) as serving:
        assert serving.server_address[0] == "127.0.0.1"
    with socket.create_server(("127.0.0.1", 0)) as busy:
        status, said = command("site", tmp_path, "--serve", "--port", busy.getsockname()[1])
    assert status == 2 and "Choose another with --port" in said


def test_packages_are_pinned_and_no_registry_is_named():
    settings = json.loads((node.WEB / "package.json").read_bytes())
    for version in (settings["dependencies"] | settings["devDependencies"]).values():
        assert re.fullmatch(r"\d+\.\d+\.\d+", version)
    assert b'"resolved"' not in (node.WEB / "package-lock.json").read_bytes()
