# %% [markdown]
# # 22. Wider and deeper
#
# *Part III. This chapter goes beyond the articles.*
#
# ## A ring defeats two hidden units
#
# Put class 1 in the middle, with class 0 in a ring all round it. The boundary must be a closed
# loop, and a 2-2-1 sigmoid network cannot draw one, however long it trains. Its line in hidden
# space runs from one edge of the square to another. The square's edges stand for points
# infinitely far away, so the pulled-back curve always has two open ends. (Singular weights do
# no better. They give only straight stripes.)
#
# A network can score well on its training examples just by bending round each one, and
# still be wrong everywhere in between. That is called **overfitting**: it has learned the
# examples, and not the pattern. So we had better score it on fresh points, drawn in the same
# way but never used in training.

# %%
from math import cos, pi, sin

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Perceptron,
    Vector,
    accuracy,
    evenly_spaced,
    rings,
    separate,
    spirals,
    tanh,
    train_network,
)
from perceptron_from_scratch import drawing as draw

examples, fresh = rings(200), rings(500, seed=1)
networks = {units: train_network(examples, (units,), epochs=200).network for units in (2, 3)}
ring_scores = {units: accuracy(network, fresh) for units, network in networks.items()}
for units, score in ring_scores.items():
    print(f"{units} hidden units: {score:.1%} of fresh points")

for panel, units in zip(draw.figure("It takes three units to close a loop", columns=2), networks):
    draw.frame(panel, ((-2, 2), (-2, 2)), f"{units} hidden units: {ring_scores[units]:.0%}")
    draw.regions(panel, networks[units])
    draw.points(panel, examples)
    draw.hidden_boundaries(panel, networks[units].layers[0])
draw.show(
    "22_rings",
    "Two units' lines leave the boundary open. Three make a triangle, and the boundary closes.",
)

# %% [markdown]
# ## The third unit adds a dimension
#
# A layer with more units is called **wider**. The dashed lines are the hidden units' boundaries.
# Two lines cannot fence anything in, but three can. Here is what each of those three units says,
# all over the plane.

# %%
hidden, output = networks[3].layers
print(f"the output unit's weights: {output.weights[0]:.1f}, and its bias: {output.bias[0]:.1f}")

panels = draw.figure("Each unit sees one soft edge", columns=3)


def draw_unit(unit: int, colour: str) -> None:
    title = f"Hidden unit {unit}: its vote is {output.weights[0][unit]:+.0f}"
    draw.frame(panels[unit], ((-2, 2), (-2, 2)), title)
    draw.height_map(panels[unit], lambda x: hidden(x)[unit], [0.1, 0.5, 0.9], "output")
    line = Perceptron(hidden.weights[unit], hidden.bias[unit])
    draw.boundary(panels[unit], line, colour=colour, dashed=True)
    draw.points(panels[unit], examples)


for unit, colour in enumerate([draw.PURPLE, draw.GREEN, draw.ORANGE]):
    draw_unit(unit, colour)
draw.show("22_units", "Three shaded half-planes. Each cuts off one side of the outer ring.")

# %% [markdown]
# No unit knows anything of rings. Each one cuts off a different side of the outer class, and the
# output unit adds up their votes. Where a unit is dark, a positive vote counts for class 1, and
# a negative one against. It takes both positive votes to overcome the bias, and the negative one
# can cancel either. Only in the middle are all three content.
#
# Or look at it as the output unit does. With three hidden units, hidden space is a cube. "All three
# content" is one corner of the cube, and a flat plane cuts that corner off.

# %%
seen = [(hidden(x), label) for x, label in examples]
print("separable in input space: ", separate(examples).separable)
print("separable in hidden space:", separate(seen).separable)

panels = draw.figure("The rings, as the output unit sees them", columns=2, solid=[0, 1])
for space, title, tilt in zip(panels, ["From an angle", "Edge on"], [0.7, 0]):
    draw.cube(space, 0, 1, title, axes=("h0", "h1", "h2"))
    draw.points(space, seen)
    draw.plane_3d(space, draw.output_line(networks[3]), "p = 0.5", tilt)
draw.show("22_cube", "In a cube, the inner class gathers in one corner and a plane cuts it off.")

# %% [markdown]
# ## Layer upon layer
#
# A network with more layers is called **deeper**. Its second layer takes the sheet as the first
# left it, and makes chapter 13's three moves again: stretch, slide and squash. So does the third.
# If every layer has two units, we can draw every step.
#
# Cut a gap in the outer ring, so that it is a horseshoe, with the tips A and B. The gap is
# narrower than the inner class, so this is still too much for one layer of two units. Its
# pulled-back curve can make a bend or an S, but cannot squeeze through a neck and swell out
# behind it. With four such layers, it can.
#
# Deep networks seldom use the sigmoid, for a reason that chapter 26 gives. Ours uses a close
# relative, **tanh** (say "tanch"). It is the same S, but it runs from -1 to 1, so it presses the
# sheet into a square with the origin in the middle. We found these weights beforehand, by a long
# descent from many starts, which favoured gentle layers.


# %%
def arc(radius: float, start: float, end: float, count: int) -> list[Vector]:
    return [radius * Vector([cos(angle), sin(angle)]) for angle in evenly_spaced(start, end, count)]


outer, inner = arc(1.25, 0.3, 2 * pi - 0.3, 60), arc(0.5, 0, 2 * pi, 31)[1:]
horseshoe = [(x, 0) for x in outer] + [(x, 1) for x in inner]
deep = Network(
    [
        Layer(Matrix([[0.8, 0.9], [0.3, 1.0]]), Vector([0.5, -0.4]), tanh),
        Layer(Matrix([[3.1, -3.1], [-1.4, 2.2]]), Vector([-1.3, 1.2]), tanh),
        Layer(Matrix([[1.8, 2.6], [0.0, 1.8]]), Vector([-0.5, -0.6]), tanh),
        Layer(Matrix([[1.6, 0.7], [-2.8, 2.8]]), Vector([-0.3, 1.5]), tanh),
        Layer(Matrix([[-4, -20]]), Vector([-6.4])),
    ]
)
parted = []
for k in range(4):
    parted.append(separate([(deep.trace(x)[k], label) for x, label in horseshoe]).separable)
    print(f"separable after layer {k + 1}: {parted[k]}")
print(f"accuracy: {accuracy(deep, horseshoe):.0%}")

panels = draw.figure("Layer upon layer", columns=3, rows=2, size=(11.5, 8.4))


def draw_sheet(place: int, stage: float, title: str) -> None:
    panel, reach = panels[place], 1.1 + 0.6 * max(0, 1 - stage)
    axes = ("h0", "h1") if stage else ("x0", "x1")
    draw.frame(panel, ((-reach, reach), (-reach, reach)), title, axes)
    tips = {"A": outer[0], "B": outer[-1]}
    draw.layer_by_layer(panel, deep.layers[:-1], ((-1.5, 1.5), (-1.5, 1.5)), stage, horseshoe, tips)
    if stage == len(deep.layers) - 1:
        draw.half_planes(panel, draw.output_line(deep))
        draw.boundary(panel, draw.output_line(deep), "p = 0.5")


for k in range(5):
    draw_sheet(k, k, f"After layer {k}" if k else "The input")
draw.frame(panels[5], ((-1.7, 1.7), (-1.7, 1.7)), "That line, pulled back to the input")
draw.regions(panels[5], deep)
draw.points(panels[5], horseshoe)
draw.show(
    "22_layers",
    "A horseshoe round a circle, on a checked sheet. Each of four layers opens it further, until "
    "a straight line parts them. Pulled back, the line goes through the gap and round the circle.",
)

# %% [markdown]
# Follow A and B. The first layer flattens the horseshoe, and brings the inner class up to its
# mouth. The second pulls the tips apart. After the third, a line could just get between the
# classes, and the fourth makes more room for it. No layer does anything that you have not seen in
# Part II. Each only starts from where the last one left off.
#
# Now move the sheet yourself, and keep your eye on the gap.

# %%
panels = draw.figure("The horseshoe is prised open", size=(6.4, 6))


def draw_journey(layers: float) -> None:
    draw_sheet(0, layers, f"After {layers:g} of the 4 layers")


draw.sliders(
    "22_journey",
    "The sheet on its way from the second layer to the third, with the horseshoe half open.",
    draw_journey,
    [draw.Slider("layers", 0, 4, 2.5, step=0.05)],
)

# %% [markdown]
# ## The spiral
#
# The training code does not change at all for a deep network. But with two units to a layer there
# are no spares, and descent easily gets stuck. So real networks are both deep and wide. Two spirals
# are too much for three units, but not for two layers of twelve. In plain Python this takes some
# seconds.

# %%
arms, fresh_arms = spirals(200), spirals(500, seed=1)
winders = {}
for name, sizes in [("2-3-1", [3]), ("2-12-12-1", [12, 12])]:
    winders[name] = train_network(arms, sizes, 250, learning_rate=0.2, activation=tanh).network
spiral_scores = {name: accuracy(network, fresh_arms) for name, network in winders.items()}
for name, score in spiral_scores.items():
    print(f"{name}: {score:.0%} of fresh points")

for panel, name in zip(draw.figure("Two spirals", columns=2), winders):
    draw.frame(panel, ((-2.3, 2.3), (-2.3, 2.3)), f"{name}: {spiral_scores[name]:.0%}")
    draw.regions(panel, winders[name])
    draw.points(panel, arms)
draw.show("22_spirals", "A small network fails on two spirals. A big one winds between the arms.")

# %% [markdown]
# We can no longer picture the last hidden space, which has 12 dimensions. But the story is the
# same: the layers warp the space until one flat cut will do. Each unit of the first layer brings
# one endless line, and the later layers can only combine what those lines tell them.

# %% [markdown]
# ## Fences by hand
#
# We can now do without training what the three units did for the ring. Take the triangle with
# corners (0, 0), (2, 0) and (0, 2).
#
# 1. Give each side a unit that faces inwards (chapter 07). Their sums are `x0`, `x1` and
#    `2 - x0 - x1`. To check, try the average of the corners, which is always inside. (Python's
#    `sum` starts from the number 0, so add up Vectors with `sum(corners, Vector([0, 0]))`.)
# 2. Make them steep (chapter 17), so that each vote is nearly 0 or 1. We multiply by 100.
# 3. Inside there are 3 votes, and outside there are 2 at most. So ask for more than 2.5.
#
# In a program, side `i` can join `corners[i - 1]` to `corners[i]`. Position -1 is the last, so
# that closes the loop.
#
# A second triangle, with corners (-1, -1), (-3, -1) and (-1, -3), takes three more units. But now
# the votes cannot simply be added up. The point (0.5, 0.5) is inside, and collects 4 of the 6. So
# does (-2, 1), which is outside both. Move the slider: no number of votes will do.

# %%
walls = [[1, 0], [0, 1], [-1, -1], [-1, 0], [0, -1], [1, 1]]
offsets = [0, 0, 2, -1, -1, 4]
plots = draw.figure("Counting votes makes one fence, but not two", columns=2, size=(9, 4.9))


def draw_fences(votes: float) -> None:
    for plot, count, needed in zip(plots, [3, 6], [2.5, votes]):
        sides = Layer(100 * Matrix(walls[:count]), bias=100 * Vector(offsets[:count]))
        tally = Layer(Matrix([[1] * count]), bias=Vector([-needed]))
        draw.frame(plot, ((-4, 3), (-4, 3)), f"Over {needed:g} votes of {count}")
        draw.regions(plot, Network([sides, tally]), outline=False, samples=90)
        draw.hidden_boundaries(plot, sides)
        inside = Vector([0.75, 0.3])
        draw.note(plot, inside, f"class {Network([sides, tally]).predict(inside)}")


draw.sliders(
    "22_fences",
    "Three units' lines fence in a triangle. With six, class 1 fills both triangles, but also "
    "other regions between the lines.",
    draw_fences,
    [draw.Slider("votes", 1.5, 4.5, 3.5, step=1)],
)

# %% [markdown]
# The total forgets *which* units voted. A layer in between can remember, since each of its units
# may listen to some votes and ignore the rest. Of four votes, the weights (0, 1, 0, 1) with a bias
# of -1.5 ask "did units 1 and 3 both say yes?" Made steep, that unit's answer is a vote in its
# turn, for the next layer to count. Which questions would you ask about the two triangles, and what
# is then left for the output unit to ask? (To put two layers' units into one layer, join their
# rows: `list(a.weights) + list(b.weights)`.) Sides that lie on one line can even share a unit.

# %% [markdown]
# ## Try it
#
# 1. Train on `horseshoe` for 200 epochs, with `activation=tanh`. Try the hidden layers `(2,)`,
#    then `(2, 2, 2, 2)`, and then `(4,)`. Which gets every point?
# 2. Close the gap, so that the horseshoe is a ring again. How many layers of two units would it
#    take then?
# 3. Train the big network on only `spirals(20)`, for 1000 epochs. Compare its accuracy on those
#    points with its accuracy on `fresh_arms`.
#
# ## Exercises
#
# Solve the puzzles `fence` and `islands`. `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """Only the wide one. The single layer of two cannot. The deep network could, but descent
    does not find the weights from this start. The wide layer has no need of the gap: it can fence
    the inner class in, as three units did for the rings.
    """
    scores = {}
    for sizes in [(2,), (2, 2, 2, 2), (4,)]:
        fit = train_network(horseshoe, sizes, epochs=200, activation=tanh)
        scores[sizes] = accuracy(fit.network, horseshoe)
        print(f"hidden layers {sizes}: {scores[sizes]:.0%}")


def answer_2() -> None:
    """No number would do. Each such layer stretches and bends the sheet, but never tears it, or
    lifts one part over another. (Singular weights flatten it, which mixes the classes for good.)
    So what is inside an unbroken ring stays inside, where no straight line can cut it off. A third
    unit gives it a way out.
    """


def answer_3() -> None:
    """It is perfect on the points that it has seen, and far worse on the rest.
    Twenty points do not show a spiral, and the network has weights to spare for bending round
    each one. This is overfitting.
    """
    few = spirals(20)
    crammed = train_network(few, (12, 12), 1000, learning_rate=0.2, activation=tanh).network
    print(f"its own points: {accuracy(crammed, few):.0%}")
    print(f"fresh points:   {accuracy(crammed, fresh_arms):.0%}")
