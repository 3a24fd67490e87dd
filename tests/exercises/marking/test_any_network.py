"""The exercise with no stub, which asks more of three earlier ones."""

import pytest
from course import solve
from course.beginner import BEGINNER, FOR_ANY_NETWORK, solutions
from course.work import failures, work

from perceptron_from_scratch import (
    accuracy,
    forward,
    gradients,
    logic_gate,
    random_network,
    tanh,
    train_softmax,
)
from perceptron_from_scratch.exercises import (
    EXERCISES,
    check_here,
    close,
    exercises_in,
    read_assignment,
    using,
)

WEEK = exercises_in("26")
SLOPES = "layer_slopes(network.layers[k - 1], passed.activations[k - 1], A)"
ACTIVATION = "network.layers[k - 1].activation"
SUMS = "({0}.weights @ passed.activations[k - 1]).add_to_columns({0}.bias)"
SUMS = SUMS.format("network.layers[k - 1]")
PARTS = ["accuracy", "gradients", "descend"]


def with_slopes(slopes):
    return {"gradients": FOR_ANY_NETWORK["gradients"].replace(SLOPES, slopes)}


def test_it_brings_its_parts_into_any_handout(tmp_path, command):
    command("start", tmp_path / "grown", "--chapters", "1")
    for folder, *add in [(tmp_path / "new",), (tmp_path / "grown", "--add")]:
        assert command("start", folder, "--chapters", "26", *add)[0] == 0
        assigned = read_assignment(folder).exercises
        assert [e.name for e in assigned[-5:]] == [*PARTS, "tanh_slope", "any_network"]
        assert "not started  26  any_network" in command("check", folder)[1]
        assert command("check", solve(folder, solutions(assigned)))[0] == 0


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "slopes",
    [
        SLOPES,
        f"{SUMS}.map(lambda z: slope_at({ACTIVATION}, z))",
        f"A.map(sigmoid_slope) if {ACTIVATION} is sigmoid else "
        f"{SUMS}.map(lambda z, f={ACTIVATION}: (f(z + 1e-5) - f(z)) / 1e-5)",
    ],
)
def test_any_way_to_the_slopes_passes(slopes, seed):
    [result] = check_here(work(with_slopes(slopes), WEEK), WEEK, seed, only="any_network")
    assert result.status == "passed"


@pytest.mark.parametrize(
    ("bodies", "words"),
    [
        ({"accuracy": BEGINNER["accuracy"]}, "as_class_examples"),
        ({"descend": BEGINNER["descend"]}, "keep the old one's activation"),
        (with_slopes("A.map(sigmoid_slope)"), "tanh"),
        (with_slopes(f"A.map(slope_of({ACTIVATION}))"), "invented"),
        ({"gradients": BEGINNER["gradients"].replace("A.map(sigmoid_slope)", SLOPES)}, "targets"),
    ],
)
def test_a_part_that_is_right_for_less_costs_only_this_mark(bodies, words):
    failed = failures(check_here(work(bodies, WEEK), WEEK))
    assert list(failed) == ["any_network"] and words in failed["any_network"].message


def test_it_is_not_the_first_thing_to_fix_before_its_chapter(tmp_path, command):
    command("start", tmp_path / "w", "--chapters", "21,26")
    exercises = [e for e in read_assignment(tmp_path / "w").exercises if e.chapter < 26]
    assert "First thing" not in command("check", solve(tmp_path / "w", solutions(exercises)))[1]
    solve(tmp_path / "w", {"tanh_slope": BEGINNER["tanh_slope"]})
    assert "First thing to fix: any_network" in command("check", tmp_path / "w")[1]


def marked(bodies):
    """Bodies that say when they run."""
    return work({name: f"print('my {name}')\n{bodies[name]}" for name in PARTS})


@pytest.mark.parametrize("bodies", [BEGINNER, FOR_ANY_NETWORK], ids=["not passed", "passed"])
def test_later_chapters_use_the_learners_own_once_it_passes(bodies, capsys):
    three = [([-1], 0), ([0], 1), ([1], 2)]
    with using(marked(bodies), EXERCISES, 28) as whose:
        assert accuracy(train_softmax(three, epochs=60, activation=tanh).network, three) == 1
    ran = sorted({line[3:] for line in capsys.readouterr().out.splitlines()}, key=PARTS.index)
    assert (ran, whose.borrowed) == (([], PARTS) if bodies is BEGINNER else (PARTS, []))
    assert bool(whose.remark) == (bodies is BEGINNER)


def test_until_then_only_a_network_that_needs_more_borrows_the_librarys(capsys):
    def slopes(**options):
        network = random_network([2, 2, 1], **options)
        return gradients(network, forward(network, logic_gate("XOR")))

    expected = slopes(activation=tanh)
    with using(marked(BEGINNER), EXERCISES, 22) as whose:
        slopes()
        assert capsys.readouterr().out == "my gradients\n" and not whose.borrowed
        assert close(slopes(activation=tanh), expected) and whose.borrowed == ["gradients"]
