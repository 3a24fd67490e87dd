"""This folder holds the puzzles' solutions, so the source distribution leaves it out."""

import doctest
import json
import re
import textwrap
from functools import cache
from pathlib import Path

import pytest
from course import contents, formulas_in, run_pytest, solve, write_tree
from course.beginner import puzzle_bodies
from course.downloads import read_csv
from course.transcript import sections
from course.work import failures, verdict, work

from perceptron_from_scratch import Example, Vector, accuracy
from perceptron_from_scratch.drawing import draw_sketch, svg_of
from perceptron_from_scratch.exercises import (
    EXERCISES,
    PUZZLES,
    check,
    check_here,
    create_workspace,
    find_exercise,
    read_assignment,
    stub,
    tests_for as cases_of,
)
from perceptron_from_scratch.exercises.catalogue import PUBLIC
from perceptron_from_scratch.exercises.puzzles.answers import Misshapen
from perceptron_from_scratch.exercises.puzzles.regions import Region
from perceptron_from_scratch.exercises.running.trial import copied
from perceptron_from_scratch.site.browser.playground.links import read_link
from perceptron_from_scratch.site.pages.playground_links import puzzle_link

SEEDS = range(50)
PLAIN = puzzle_bodies()
each_puzzle = pytest.mark.parametrize("name", [puzzle.name for puzzle in PUZZLES])


def near_miss(name, text):
    old, arrow, new = text.strip("\n").partition(" => ")
    assert not arrow or old in PLAIN[name]
    return PLAIN[name].replace(old, new) if arrow else text


NEAR_MISSES = {
    (name, words): near_miss(name, text)
    for (name, words), text in sections(Path(__file__).with_name("near_misses.txt")).items()
}


def defined(bodies):
    """The functions themselves, which are much quicker to try than a workspace."""
    names = dict(PUBLIC)
    for name, body in bodies.items():
        heading = stub(find_exercise(name)).partition("\n")[0]
        exec(f"{heading}\n{textwrap.indent(body, '    ')}", names)
    return names


@cache
def cases(name, seed):
    return [case for group in cases_of(find_exercise(name), seed, {}).values() for case in group]


def passes(function, name, seed):
    try:
        return not any(c.expected(function(*copied(c.arguments))).cause for c in cases(name, seed))
    except Misshapen:
        return False


@each_puzzle
def test_two_constructions_pass_under_every_seed(name):
    for label in ("plain", "other"):
        function = defined(puzzle_bodies(label))[name]
        assert [seed for seed in SEEDS if not passes(function, name, seed)] == []


@pytest.mark.parametrize(("name", "words"), NEAR_MISSES)
def test_a_near_miss_fails_under_every_seed_and_is_told_why(name, words):
    function = defined({name: NEAR_MISSES[name, words]})[name]
    assert [seed for seed in SEEDS if passes(function, name, seed)] == []
    result = verdict(name, NEAR_MISSES[name, words])
    assert result.status == "failed" and not result.partial
    assert words in result.message.split("\n")[1], result.message
    assert len(result.message) < 1000


@pytest.mark.parametrize("name", ["stripe", "wedge", "fence", "islands"])
def test_weights_that_are_steep_enough_for_check_are_so_under_every_seed(name):
    """With weights as long as a side, a short side is the hardest."""
    body, verdicts = re.sub(r" / \(\w+ - \w+\)\.norm\(\)", "", PLAIN[name]), set()
    body = PLAIN[name] if name == "stripe" else body  # which needs true distances
    for steepness in (5, 10, 15, 25, 40):
        function = defined({name: body.replace("100", str(steepness))})[name]
        [passed] = {passes(function, name, seed) for seed in SEEDS[:12]}
        verdicts.add(passed)
    assert verdicts == {True, False}


@each_puzzle
def test_remembered_answers_fail(name):
    solution = defined(PLAIN)[name]
    answers = {repr(case.arguments): solution(*case.arguments) for case in cases(name, 0)}

    def remembered(*arguments):
        return answers.get(repr(arguments), next(iter(answers.values())))

    assert [seed for seed in SEEDS if passes(remembered, name, seed)] == [0]


def test_answers_remembered_from_check_earn_nothing_from_grade(tmp_path, command):
    solution, handout = defined(PLAIN)["lens"], tmp_path / "handout"
    answers = {repr(case.arguments): solution(*case.arguments) for case in cases("lens", 0)}
    table = f"answers = {answers}\nreturn answers[repr((centre, stretch))]"
    command("start", handout, "--only", "puzzles", "--chapters", "13")
    write_tree(tmp_path / "class/ada", work({"lens": table}, [find_exercise("lens")]))

    def graded(name, *options):
        out = tmp_path / name
        said = command("grade", tmp_path / "class", "--assignment", handout, "--out", out, *options)
        [row], [feedback] = read_csv(out / "grades.csv"), (out / "feedback").iterdir()
        return row["score"], re.search(r"seed (\d+)", said[1])[1], feedback.read_bytes()

    assert graded("as check does", "--seed", 0)[0] == "1"
    first, second = graded("first"), graded("second")
    assert first[0] == second[0] == "0" and first[1] != second[1]
    assert graded("again", "--seed", first[1]) == first


def test_a_sum_of_points_is_told_of_its_start():
    assert "`sum` starts from the number 0" in verdict("fence", "return sum(corners) / 3").message
    assert "`sum`" not in verdict("fence", "return 1 + corners[0]").message


@pytest.mark.parametrize("label", ["plain", "other"])
def test_the_checker_passes_them_and_draws_each(label):
    files = work(puzzle_bodies(label), PUZZLES)
    results = check(files, PUZZLES, seed=3)
    assert failures(results) == {} and results == check_here(files, PUZZLES, 3)
    assert all(result.sketch["title"].endswith("passed") for result in results)


@each_puzzle
def test_its_docstring_is_true_and_its_picture_can_be_drawn(name):
    text = stub(find_exercise(name)).rpartition('"""')[0]
    example = doctest.DocTestParser().get_doctest(text, defined(PLAIN), name, None, None)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed
    body = next(body for (other, _), body in NEAR_MISSES.items() if other == name)
    assert "where it goes wrong" in svg_of(lambda: draw_sketch(verdict(name, body).sketch))


def test_arguments_keep_to_what_the_docstrings_promise():
    def points(value):
        if isinstance(value, Vector):
            return [value]
        return (
            [x for part in value for x in points(part)] if isinstance(value, list | tuple) else []
        )

    for case in [case for p in PUZZLES for seed in SEEDS for case in cases(p.name, seed)]:
        assert all(abs(entry) <= 3 for point in points(case.arguments) for entry in point)
        if isinstance(case.expected, Region):
            assert {label for _, label in case.expected.probes} == {0, 1}
    assert isinstance(cases("strictest_threshold", 0)[0].arguments[1][0], Example)
    for seed in SEEDS:
        steps = [b - a for a, b, _ in (case.arguments for case in cases("stripe", seed))]
        assert any(x == 0 for x, _ in steps) and any(y == 0 for _, y in steps)
        assert {len(case.arguments[0]) for case in cases("fence", seed)} == {3, 4, 5, 6}


@pytest.mark.parametrize(
    "call",
    [
        "train_network(logic_gate('XOR'), epochs=1)",
        "next(training_epochs(random_network([2, 2, 1]), logic_gate('XOR')))",
        "train_perceptron(logic_gate('OR'))",
        "list(training_steps(logic_gate('OR')))",
        "train_softmax(logic_gate('OR'))",
        "train_multiclass(logic_gate('OR'))",
        "gradients(None, None)",
        "separate(logic_gate('OR'))",
    ],
)
def test_training_earns_nothing(call):
    inside = verdict("unfold_xor", f"{call}\n{PLAIN['unfold_xor']}")
    outside = verdict("unfold_xor", f"FOUND\n{PLAIN['unfold_xor']}", puzzles=f"FOUND = {call}")
    for result in (inside, outside):
        assert result.kind == "refused" and "earns nothing in a puzzle" in result.message


def test_the_trainers_are_barred_only_in_puzzles():
    files = work({"fence": "return train_network(logic_gate('XOR')).network"})
    assert list(failures(check_here(files, EXERCISES))) == ["fence"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pass\nx = 1", "returns nothing"),
        ("class Network:\n    def predict(self, x): return 1\nreturn Network()", "library's own"),
        ("class Mine(Network): pass\nreturn Mine(random_network([2, 2, 1]).layers)", "is Mine"),
        ("return random_network([2, 3, 1])", "Layer 0 has 3 rows"),
        ("return random_network([2, 2, 2, 1])", "needs 2 layers"),
        ("return random_network([3, 2, 1])", "needs 2, not 3"),
        (PLAIN["stripe"].replace("100 * bias", "100 * bias, step"), "`sigmoid`"),
        (PLAIN["stripe"].replace("100 *", "1e300 *"), "overflow"),
        ("print('dividing')\nreturn (b[1] - a[1]) / (b[0] - b[0])", "It printed: dividing"),
    ],
)
def test_an_answer_of_the_wrong_kind(body, words):
    result = verdict("stripe", body)
    assert not result.score and not result.sketch and words in result.message


def test_feedback_has_one_call_one_point_and_the_hidden_units():
    result = verdict("wedge", NEAR_MISSES["wedge", "in place of an AND"])
    labels = re.findall(r"(?m)^(\w+): ", result.message)
    assert labels == ["Input", "At", "Hidden", "Got", "Expected"]
    assert result.mistake == "use OR in place of AND"


def corners(*places):
    return [Vector(place) for place in places]


PLAYGROUND_CASES = {
    "line_through": corners((0, -1), (1, 1), (1, 0)),
    "unfold_xor": [corners((-1, -2), (1, -1), (2, 2), (0, 1))],
    "diamond": [Vector([0.5, 0]), 1.75],
    "stripe": [*corners((0, 0.75), (1, 1.75)), 2**0.5],
    "wedge": corners((-1.25, -1), (0, -1), (0, 0.25)),
    "fence": [corners((0, 2), (1.75, -1.5), (-1.75, -1.5))],
    "islands": [
        corners((0.5, -1.5), (3.25, -1.5), (0.5, 1.25)),
        corners((-2, -0.25), (0.25, 2), (-2, 2)),
    ],
}


@each_puzzle
def test_its_link_to_the_playground_opens_a_case_that_can_be_solved(name):
    settings, message = read_link(puzzle_link(name).partition("#")[2])
    assert not message
    if name in PLAYGROUND_CASES:
        assert accuracy(defined(PLAIN)[name](*PLAYGROUND_CASES[name]), settings["added"]) == 1


def test_a_workspace_of_puzzles(tmp_path, command):
    folder, pictures = tmp_path / "work", tmp_path / "pictures"
    assert command("start", folder, "--only", "puzzles", "--chapters", "1-10")[0] == 0
    assert read_assignment(folder).exercises == PUZZLES[:2]
    solve(folder, {"matrix_sending": PLAIN["matrix_sending"]})
    assert command("start", folder, "--only", "puzzles", "--add")[0] == 0
    assert read_assignment(folder).exercises == PUZZLES
    assert "1 of 12 passed" in command("check", folder)[1]
    status, said = command("start", tmp_path / "none", "--only", "puzzles", "--chapters", "1")
    assert status == 2 and "puzzles" in said

    solve(folder, PLAIN | {"wedge": NEAR_MISSES["wedge", "too gentle"]})
    assert run_pytest(folder, "-k", "worked or Wedge")[-1].startswith("1 failed, 12 passed")
    assert "--save" in command("check", folder)[1]

    save = ["check", folder, "--only", "wedge", "--save", pictures]
    assert command(*save)[0] == 1
    first = (pictures / "wedge.png").read_bytes()
    solve(folder, PLAIN)
    assert command(*save)[0] == 0 and (pictures / "wedge.png").read_bytes() != first
    solve(folder, {"wedge": "return 1"})
    assert "nothing was saved" in command(*save)[1] and contents(pictures) == {}

    solve(folder, PLAIN)
    for mine in [b"my own", first[:100] + b"drawn on" + first[108:]]:
        (pictures / "wedge.png").write_bytes(mine)
        status, said = command(*save)
        assert status == 2 and "wedge.png is not a picture that `check` saved" in said
        assert contents(pictures) == {pictures / "wedge.png": mine}


def test_a_class_is_graded_on_puzzles_and_an_earlier_one_keeps_its_total(tmp_path, command):
    handout, out = tmp_path / "handout", tmp_path / "marks"
    command("start", handout, "--only", "puzzles")
    settings = json.loads((handout / "assignment.json").read_text()) | {"points": {"fence": 5}}
    (handout / "assignment.json").write_text(json.dumps(settings))
    slip = {"fence": NEAR_MISSES["fence", "in place of an AND"]}
    for student, bodies in [("ada", {}), ("bo", slip), ("cy", slip)]:
        write_tree(tmp_path / "class" / student, work(bodies, PUZZLES))
    assert command("grade", tmp_path / "class", "--assignment", handout, "--out", out)[0] == 0
    scores = [(row["score"], row["max_score"]) for row in read_csv(out / "grades.csv")]
    assert scores == [("16", "16"), ("11", "16"), ("11", "16")]
    assert "use OR in place of AND" in (out / "summary.md").read_text("utf-8")

    create_workspace(before := tmp_path / "earlier" / "ada", formulas_in("all"))
    grade = ["grade", before.parent, "--out", tmp_path / "theirs"]
    status, said = command(*grade)
    assert status == 2 and "--assignment" in said
    assert f"out of {len(EXERCISES) - 12}," in command(*grade, "--assignment", before)[1]
