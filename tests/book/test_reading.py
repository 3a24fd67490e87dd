"""The commands for reading: chapters, run and book."""

import os
import re
import subprocess
import sys
from urllib.parse import unquote

import pytest

from perceptron_from_scratch.book import render
from perceptron_from_scratch.book.chapters import CONTENTS, PARTS, all_chapters, find_chapter


def python(*arguments, cwd, **environment):
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=os.environ | environment, capture_output=True
    )


def test_chapters_lists_them_all_by_part(command):
    status, printed = command("chapters")
    assert status == 0 and printed.count("Part I") == sum(c.number in PARTS for c in all_chapters())
    assert all(chapter.title in printed for chapter in all_chapters())


@pytest.mark.parametrize("name", ["7", "07", "chapters/07_step_activation.py"])
def test_run_prints_prose_and_results_and_saves_the_figures(command, tmp_path, name):
    status, printed = command("run", name, "--save", tmp_path / "new")
    assert status == 0 and "half-spaces" in printed and "step(0) = 0" in printed
    assert sorted(os.listdir(tmp_path / "new")) == ["07_half_spaces.png", "07_step.png"]


def test_answers_and_exercises_source_come_only_on_request(command, tmp_path):
    secrets = ["Answer 2: ", "9 updates", "def updated("]
    _, printed = command("run", 8, "--save", tmp_path)
    assert not any(secret in printed for secret in secrets)
    assert "perceptron practice 8" in printed and "perceptron run 8 --answers" in printed
    _, printed = command("run", 8, "--save", tmp_path, "--answers")
    assert all(secret in printed for secret in secrets)
    assert printed.index("Answer 1: ") < printed.index("2. Pass") < printed.index("Answer 2: ")
    done = python(find_chapter("8").path, cwd=tmp_path)
    assert b"update by update" in done.stdout and b"9 updates" not in done.stdout


@pytest.mark.parametrize(
    ("name", "words"), [("python", "refused: There"), ("Glossary", "- Epoch (09). One pass")]
)
def test_run_prints_a_page_with_no_number(command, name, words):
    status, printed = command("run", name)
    assert status == 0 and words in printed


def test_run_all_saves_and_shows_its_progress(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "perceptron_from_scratch.cli.book.run.all_chapters", all_chapters()[1:3].copy
    )
    status, printed = command("run", "all")
    assert status == 0 and "] 02. Matrices" in printed and "] 03. Tensors" in printed
    assert sorted(os.listdir("figures")) == ["02_matrices.png", "03_tensors.png"]


def test_a_script_with_no_display_saves_its_figures_and_says_where(tmp_path):
    done = python(find_chapter("2").path, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, b"") and b"02_matrices.png" in done.stdout
    assert (tmp_path / "figures/02_matrices.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "99"], f"1 to {len(all_chapters())}"),
        (["run", "0"], f"1 to {len(all_chapters())}"),
        (["play"], "needs a window"),
    ],
)
def test_a_bad_request_names_its_cause(command, arguments, words):
    status, printed = command(*arguments)
    assert status == 2 and words in printed


def test_a_bug_of_ours_is_not_called_bad_input(command, monkeypatch):
    monkeypatch.setattr("perceptron_from_scratch.cli.book.chapters.all_chapters", lambda: int("x"))
    with pytest.raises(ValueError, match="invalid literal"):
        command("chapters")


def test_version(tmp_path):
    done = python("-m", "perceptron_from_scratch", "--version", cwd=tmp_path)
    assert re.fullmatch(rb"perceptron \d+\.\d+\.\d+\s+", done.stdout)


def test_output_survives_an_old_console(tmp_path):
    done = python(
        "-m", "perceptron_from_scratch", "start", "課", cwd=tmp_path, PYTHONIOENCODING="cp437"
    )
    assert done.returncode == 0 and b"Begin with" in done.stdout


@pytest.mark.skipif(os.name == "nt", reason="a POSIX pipe")
def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "perceptron_from_scratch", "chapters"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_book_has_output_figures_and_working_links(command, tmp_path, monkeypatch):
    monkeypatch.setattr(render, "all_pages", [CONTENTS, *all_chapters()[6:9]].copy)
    assert command("book", tmp_path)[0] == 0
    pages = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.glob("*.md")}
    assert len(pages) == 4 and all(page.startswith(render.MARK) for page in pages.values())
    middle = pages["08_learning_rule.md"]
    for words in ["Previous: [07.", "Next: [09.", "$$\n", "```python", "+ 1 = 6.0", "[vector.py]"]:
        assert words in middle
    folded = re.findall(r"(?s)<details>.*?</details>", middle)
    assert "draw.figure(" in folded.pop(1) and "[**error**](glossary.md#error" in middle
    assert ["def updated(" in part for part in folded] == [True, False, False]
    assert "9 updates" in folded[2] and "`perceptron practice 8`" in middle
    unfolded = re.sub(r"(?s)<details>.*?</details>", "", pages["09_training.md"])
    assert "def training_steps(" in unfolded and "def accuracy(" not in unfolded
    assert "figures/09_training.gif" in pages["09_training.md"]
    for page in pages.values():
        prose = re.sub(r"(?s)```.*?```", "", page)
        for words, target in re.findall(r"\[(.*?)\]\((.*?)\)", prose):
            if not target.startswith("file:") and not re.match(r"\w+\.md", target):
                assert words and (tmp_path / unquote(target)).exists()


def test_the_book_overwrites_only_its_own_pages(command, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    status, printed = command("book", tmp_path)
    assert status == 2 and "not a page of the book" in printed
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
