# %% [markdown]
# # 10. XOR and the AI winter
#
# *Part I. Mirrors the section on the AI winter in the first article
# ([errata](errata.md#the-first-article)).*
#
# A **logic gate** takes two inputs, each 0 or 1, and gives 0 or 1. AND gives 1 when both inputs
# are 1, OR when at least one is, and NAND is the opposite of AND. **XOR** ("exclusive or")
# gives 1 when the inputs differ, and XNOR when they are the same. Each gate is a tiny set of
# four examples, so let us train on them.
#
# We start the bias at -0.5. Every update adds a whole number, so no sum can then be exactly zero,
# and no line will run through a corner.
#
# Source: `logic_gate`

# %%
from itertools import product

from perceptron_from_scratch import (
    Perceptron,
    Vector,
    accuracy,
    leaves,
    logic_gate,
    moons,
    separate,
    train_perceptron,
)
from perceptron_from_scratch import drawing as draw

start = Perceptron(Vector([0, 0]), bias=-0.5)
runs, wrong = {}, {}
for name in ["AND", "OR", "NAND", "XOR", "XNOR"]:
    runs[name] = run = train_perceptron(logic_gate(name), start=start)
    wrong[name] = [x for x, label in logic_gate(name) if run.perceptron.predict(x) != label]
    epochs = len(run.mistakes_per_epoch)
    print(f"{name:4}  epochs: {epochs:3}  corners still wrong: {len(wrong[name])}")

panels = draw.figure("Where training ends up", columns=4)
for panel, name in zip(panels, ["AND", "OR", "XOR", "XNOR"]):
    draw.frame(panel, ((-0.5, 1.5), (-0.5, 1.5)), f"{name}: {4 - len(wrong[name])} of 4 right")
    draw.half_planes(panel, runs[name].perceptron)
    draw.boundary(panel, runs[name].perceptron, "z = 0")
    draw.points(panel, logic_gate(name))
    draw.ring(panel, wrong[name], "wrong")
draw.show("10_gates", "A line separates AND and OR. For XOR and XNOR, two corners are left wrong.")

# %% [markdown]
# Three gates are learned in a few epochs. XOR and XNOR run into the limit of 100, and end no better
# than a guess. (A line placed by hand, such as OR's, gets three of XOR's four corners.)
#
# ## No line can do it
#
# Perhaps we only gave up too soon? No. Suppose that some perceptron gets XOR right. It says 1
# at (0, 1) and at (1, 0). Its half-spaces are convex (chapter 07), so it also says 1 at the
# point halfway between them, (0.5, 0.5). It says 0 at (0, 0) and (1, 1), so it also says 0
# halfway between those. But that is the same point! It cannot say both, so there is no such
# perceptron. XNOR only swaps the labels, so it fails in the same way.
#
# The argument works for any data. Stretch a rubber band round each class. The region inside is
# the class's **convex hull**, and a perceptron that gets the class right must give that answer
# throughout the hull. If the hulls share a point, no perceptron will do. If they do not, a line
# fits between them. `separate` settles which it is, exactly, and returns either a shared point
# or a perceptron. (How it does so is an appendix, `separability.py`. You will not need it.)

# %%
data_sets = {"Leaves": leaves(20, 20), "XOR": logic_gate("XOR"), "Two moons": moons(60)}
verdicts = {name: separate(examples) for name, examples in data_sets.items()}

for name, verdict in verdicts.items():
    print(
        f"{name}:", "separable" if verdict.separable else f"both hulls hold {verdict.overlap:.2f}"
    )

corners = list(product([0, 1], repeat=2))
every_gate = [zip(corners, labels) for labels in product([0, 1], repeat=4)]
separable_gates = sum(separate(gate).separable for gate in every_gate)
print(f"{separable_gates} of the {len(every_gate)} possible gates are separable")

panels = draw.figure("Do the hulls meet?", columns=3)


def draw_hulls() -> None:
    for panel, (name, examples) in zip(panels, data_sets.items()):
        verdict = verdicts[name]
        answer = "separable" if verdict.separable else "not separable"
        draw.frame(panel, draw.window_around(examples), f"{name}: {answer}", equal=False)
        draw.hulls(panel, examples)
        draw.points(panel, examples)
        if verdict.perceptron:
            draw.boundary(panel, verdict.perceptron, "a separating line")
        if verdict.overlap:
            draw.ring(panel, [verdict.overlap], "a point in both hulls")


draw_hulls()
draw.show(
    "10_proof", "The leaves' hulls are apart. XOR's two diagonals cross, and the moons overlap."
)

# %% [markdown]
# ## The winter, and the way out
#
# In 1969 Marvin Minsky and Seymour Papert's book *Perceptrons* proved limits of this kind.
# Hopes had been very high, and interest and money drained away from such machines for years:
# one of the spells now called an **AI winter**.
#
# Yet XOR is only "OR, and also NAND", and we have just trained all three of those gates. Feed
# the outputs of two perceptrons into a third:


# %%
def xor(x: Vector) -> int:
    opinions = Vector([runs["OR"].perceptron.predict(x), runs["NAND"].perceptron.predict(x)])
    return runs["AND"].perceptron.predict(opinions)


for x, label in logic_gate("XOR"):
    print(f"x = {x:g}: label {label}, three perceptrons say {xor(x)}")

# %% [markdown]
# Here we chose the first two perceptrons' jobs ourselves. What was missing in 1969 was a
# practical way to learn them. Part II shows what such helpers do to the data, and Part III how
# they are trained.
#
# ## Try it
#
# 1. Give XOR a third feature, `x0 * x1`. What does `separate` say now? (The figures above need two
#    features, so write new code.)
# 2. Of the 256 gates with three inputs, how many are separable?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """Separable. The new feature lifts the corner (1, 1) off the page, and a flat plane can
    pass beneath it. A good extra feature makes a hard problem easy. In Part II, a network makes
    its own.
    """
    lifted = [([x[0], x[1], x[0] * x[1]], label) for x, label in logic_gate("XOR")]
    print("separable:", separate(lifted).separable)
    plane = Perceptron(Vector([1, 1, -2]), bias=-0.5)
    print(f"w = {plane.weights:g} and b = {plane.bias} score {accuracy(plane, lifted):.0%}")


def answer_2() -> None:
    """Fewer than half, where with two inputs it was nearly all. The share keeps falling as the
    inputs grow.
    """
    cube = list(product([0, 1], repeat=3))
    gates = [zip(cube, labels) for labels in product([0, 1], repeat=8)]
    print(sum(separate(gate).separable for gate in gates), "of", len(gates))
