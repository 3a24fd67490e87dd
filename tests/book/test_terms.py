"""A term is linked to the glossary where it is taught, and where a later page first uses it."""

import re

import pytest

from perceptron_from_scratch.book import Prose, all_pages, find_page, outline
from perceptron_from_scratch.book.terms import Linker

LINK = r'\[([^][]*)\]\(glossary\.md#([\w-]+) "[^"]+"\)'


def linked(page):
    linker = Linker(page)
    return "\n\n".join(linker(block.text) for block in outline(page) if isinstance(block, Prose))


def links(page, *pieces):
    linker = Linker(find_page(page))
    return [link for piece in pieces for link in re.findall(LINK, linker(piece))]


def test_only_the_first_use_of_an_earlier_term_is_linked():
    found = links("9", "Two weight\nvectors, a vector and matrices.", "A vector, a matrix, a loss.")
    assert found == [
        ("weight\nvectors", "weight-vector"),
        ("vector", "vector"),
        ("matrices", "matrix"),
    ]


@pytest.mark.parametrize(
    "prose",
    [
        "`a vector`",
        "```text\nvector\n```",
        "$$vector$$",
        "## A vector",
        "[a vector](01_vectors.md)",
        '"Seeing Like A Perceptron"',
        "For example, take a step.",
        "A bias-free subvector.",
    ],
)
def test_what_is_not_a_use_of_a_term_is_left_alone(prose):
    assert links("19", prose) == []


def test_a_word_with_two_meanings_leads_to_the_one_that_its_page_teaches():
    assert links("8", "The **error**.") == [("**error**", "error-in-the-perceptron-rule")]


@pytest.mark.parametrize("page", all_pages(), ids=lambda page: page.name)
def test_every_bold_term_leads_to_a_heading_of_the_glossary(page):
    headings = re.findall(r"(?m)^### (.*)", linked(find_page("glossary")))
    anchors = {heading.lower().replace(",", "").replace(" ", "-") for heading in headings}
    assert {anchor for _, anchor in re.findall(LINK, linked(page))} <= anchors
    left = re.findall(r"\*\*([^*]+)\*\*", re.sub(LINK, "", linked(page)))
    assert all(sentence.endswith(".") for sentence in left)
