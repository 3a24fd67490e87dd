"""What holds for every page of the book: its blocks, listings, links and terms."""

import inspect
import re
import subprocess
import sys
from operator import attrgetter
from textwrap import dedent

import pytest

import perceptron_from_scratch
from perceptron_from_scratch.book.blocks import Answer, Code, Practice, Prose, outline, run_page
from perceptron_from_scratch.book.chapters import (
    CONTENTS,
    Page,
    all_chapters,
    all_pages,
    find_page,
    plain_text,
)
from perceptron_from_scratch.book.listings import Listing, listing
from perceptron_from_scratch.exercises.catalogue import LIBRARY_EXERCISES
from perceptron_from_scratch.problems import TEMPLATES

each_page = pytest.mark.parametrize("page", all_pages(), ids=lambda page: page.name)
each_chapter = pytest.mark.parametrize("page", all_chapters(), ids=lambda page: page.name)

SCRIPT = '''\
# %%
x = 3

# %% [markdown]
# # A page
#
# Source: `relu`, `step`
#
# ## Try it
#
# 1. What is twice x?

# %%
print(x)


# %% Answers
def answer_1():
    """Add it to itself."""
    x = 6
    print(x)
'''


def only(kind, page):
    return [block for block in outline(page) if isinstance(block, kind)]


def prose(page):
    answers = [block for answer in only(Answer, page) for block in answer.blocks]
    return "\n\n".join(b.text for b in only(Prose, page) + answers if isinstance(b, Prose))


def anchor(heading):
    """What a link to a heading has after its #. The rule is GitHub's."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def section(target):
    """The prose that a link such as 04_dot_product.md#the-sign leads to."""
    name, _, wanted = target.partition(".md")
    parts = re.split(r"(?m)^#+ (.*)\n", prose(find_page(name)))
    sections = {f"#{anchor(heading)}": text for heading, text in zip(parts[1::2], parts[2::2])}
    return sections[wanted] if wanted else parts[2]


def terms(text):
    """What is in bold, unless it is a whole sentence."""
    found = [" ".join(term.split()).lower() for term in re.findall(r"(?s)\*\*(.+?)\*\*", text)]
    return [term for term in found if not term.endswith(".")]


def test_an_answer_does_not_disturb_the_cells_after_it(tmp_path):
    (tmp_path / "page.py").write_text(SCRIPT)
    *_, relu, step, _, question, answer, code = run_page(Page(tmp_path / "page.py"), tmp_path)
    assert (relu.is_exercise, step.is_exercise, question.text[:2]) == (False, True, "1.")
    assert (answer.blocks[0].text, answer.blocks[1].printed) == ("Add it to itself.", "6\n")
    assert code.printed == "3\n"


@pytest.mark.parametrize("name", ["relu", "Matrix.__matmul__", "Matrix.shape"])
def test_a_listing_is_the_code_that_runs(name):
    found = attrgetter(name)(perceptron_from_scratch)
    lines, first = inspect.getsourcelines(getattr(found, "fget", found))
    assert (listing(name).text, listing(name).line) == (dedent("".join(lines)).rstrip(), first)


def test_a_class_is_listed_without_its_methods_and_an_unknown_name_is_refused():
    assert "bias: float" in listing("Perceptron").text and "def " not in listing("Perceptron").text
    with pytest.raises(ValueError, match="called 'Vector.dott'"):
        listing("Vector.dott")


def test_outlines_need_no_matplotlib():
    code = (
        "import sys; sys.modules['matplotlib'] = None\n"
        "from perceptron_from_scratch.book import blocks, chapters\n"
        "print(len([blocks.outline(page) for page in chapters.all_pages()]))"
    )
    assert int(subprocess.check_output([sys.executable, "-c", code])) == len(all_pages())


@each_chapter
def test_its_exercises_are_shown_folded_and_its_problems_pointed_to(page):
    folded = {block.name for block in only(Listing, page) if block.is_exercise}
    assert folded == {
        exercise.name for exercise in LIBRARY_EXERCISES if exercise.chapter == page.number
    }
    titles = [template.title for template in TEMPLATES.values() if template.chapter == page.number]
    assert only(Practice, page) == ([Practice(page.number, titles)] if titles else [])
    assert only(Code, page)


@each_page
def test_every_question_has_its_answer(page):
    questions = "\n".join(block.text for block in only(Prose, page)).partition("## Try it")[2]
    numbers = list(map(int, re.findall(r"(?m)^(\d+)\. ", questions)))
    assert [answer.number for answer in only(Answer, page)] == numbers == list(page.answers())


@each_page
def test_its_prose_reads_as_meant_in_a_terminal_and_in_markdown(page):
    assert not re.search(r"[$\\]|\.md\b|^Source:", plain_text(prose(page)), re.MULTILINE)
    for paragraph in prose(page).split("\n\n"):
        starts_an_item = [bool(re.match(r"[-+*] |1\. ", line)) for line in paragraph.splitlines()]
        assert starts_an_item[0] or not any(starts_an_item), "a wrapped line would begin a list"


@each_page
def test_its_links_lead_somewhere(page):
    for target in re.findall(r"\]\((\w+\.md.*?)\)", prose(page)):
        assert isinstance(section(target), str)


def test_the_contents_list_every_page_in_order():
    linked = re.findall(r"(?m)^- .*\((\w+)\.md\)", prose(CONTENTS))
    assert linked == [page.name for page in all_pages()[1:]]


def test_the_glossary_links_every_bold_term_to_where_it_is_taught():
    entries = re.findall(r"(?m)^- \[(.*?)\]\((.*?)\) \((\w+)\)", prose(find_page("glossary")))
    names = [name.lower() for name, _, _ in entries]
    assert names == sorted(set(names))
    covered = set()
    for name, (_, target, chapter) in zip(names, entries):
        stem = name.partition(",")[0].removesuffix("y").removesuffix(" layer")
        taught = [term for term in terms(section(target)) if stem in term]
        assert taught and target.startswith(chapter.lower()), name
        covered.add(min(taught, key=len))
    assert covered == {term for page in all_pages() for term in terms(prose(page))}
