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
from math import cos, sin, tau

from perceptron_from_scratch import (
    Perceptron,
    Vector,
    accuracy,
    evenly_spaced,
    rings,
    separate,
    spirals,
    train_network,
)
from perceptron_from_scratch import drawing as draw

examples, fresh = rings(200), rings(500, seed=1)
networks = {units: train_network(examples, (units,), epochs=200).network for units in (2, 3)}
ring_scores = {units: accuracy(network, fresh) for units, network in networks.items()}

for panel, units in zip(draw.figure("It takes three units to close a loop", columns=2), networks):
    print(f"{units} hidden units: {ring_scores[units]:.1%} of fresh points")
    draw.frame(panel, ((-2, 2), (-2, 2)), f"{units} hidden units: {ring_scores[units]:.0%}")
    draw.regions(panel, networks[units])
    draw.points(panel, examples)
draw.show("22_rings", "Two units leave the boundary open. Three close it round the inner class.")

# %% [markdown]
# ## The third unit adds a dimension
#
# A layer with more units is called **wider**. Three straight boundaries can fence in a triangle.
# Or look at it as the output unit does. With three hidden units, hidden space is a cube. The
# layer pushes the middle of the flat sheet, with the inner class, into one corner of the cube,
# and a flat plane cuts that corner off.

# %%
hidden = networks[3].layers[0]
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
# The sheet has become a bowl, lying on its side. To see it upright, lift each point of the input
# space to a height: how far its image in the cube lies from the plane, on class 0's side. That
# is minus the output unit's weighted sum, divided by the norm of its weights. The inner class is
# at the bottom of the bowl, and the flat plane slices that bottom off. The rim of the slice is
# the closed loop that we needed.


# %%
def lifted(x: Vector) -> Vector:
    output = networks[3].layers[1]
    z = (output.weights @ hidden(x) + output.bias)[0]
    return Vector([*x, -z / output.weights[0].norm()])


turns, radii = evenly_spaced(0, tau, 97), evenly_spaced(0, 1.6, 41)
circles = [[radius * Vector([cos(turn), sin(turn)]) for turn in turns] for radius in radii]
sheet = [*circles[::4], *list(zip(*circles))[::4]]  # some circles, and some spokes

[space] = draw.figure("The sheet is bent into a bowl", solid=[0])
draw.cube(space, -2, 2, axes=("x0", "x1", "height above the plane"), heights=(-0.5, 1))
draw.net(space, [[lifted(x) for x in line] for line in sheet], "the sheet")
draw.points(space, [(lifted(x), label) for x, label in examples])
draw.plane_3d(space, Perceptron(Vector([0, 0, 1])), "p = 0.5")
draw.show("22_bowl", "A bowl with the inner class at its bottom, which dips below a level plane.")

# %% [markdown]
# ## The spiral
#
# A network with more layers is called **deeper**. The second hidden layer draws its straight
# boundaries in the first one's hidden space, so in input space they are curves already. It
# builds with curves where the first had only lines. The training code does not change at all.
# Two spirals are too much for our three units, but not for two layers of sixteen. In plain
# Python this takes some seconds.

# %%
arms, fresh_arms = spirals(200), spirals(500, seed=1)
fits = {sizes: train_network(arms, sizes, epochs=400) for sizes in [(3,), (16, 16)]}
spiral_scores = {sizes: accuracy(fit.network, fresh_arms) for sizes, fit in fits.items()}
names = {sizes: "-".join(map(str, [2, *sizes, 1])) for sizes in fits}

*panels, last = draw.figure("Two spirals", columns=3)
for panel, sizes in zip(panels, fits):
    print(f"{names[sizes]} network: {spiral_scores[sizes]:.1%} of fresh points")
    draw.frame(panel, ((-2.3, 2.3), (-2.3, 2.3)), f"{names[sizes]}: {spiral_scores[sizes]:.0%}")
    draw.regions(panel, fits[sizes].network)
    draw.points(panel, arms)
losses = {f"loss of {names[sizes]}": fit.losses for sizes, fit in fits.items()}
draw.series(last, losses, ("epoch", "loss"), "Loss during training")
draw.show("22_spirals", "A small network fails on two spirals. A deep one winds between the arms.")

# %% [markdown]
# We can no longer picture the last hidden space, which has 16 dimensions. But the story is the
# same: the layers warp the space until one flat cut will do. Depth is not the only way to get
# there. On these spirals, a single layer that is wide enough does nearly as well.
#
# ## Try it
#
# 1. We made the network both wider and deeper. Try `(32,)` and `(3, 3)`, to see what each does
#    alone.
# 2. Train on only `spirals(20)`. Compare the accuracy on those points with the accuracy on
#    fresh ones.
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """Width alone does about as well as the big network. Depth alone does not: three units at a
    time are too few to follow these arms. That is one problem and one seed, and no general law.
    """
    scores = {}
    for sizes in [(32,), (3, 3)]:
        scores[sizes] = accuracy(train_network(arms, sizes, epochs=400).network, fresh_arms)
        print(f"hidden layers {sizes}: {scores[sizes]:.1%} of fresh points")


def answer_2() -> None:
    """It is perfect on the points that it has seen, and little better than a coin on the rest.
    Twenty points do not show a spiral, and the network has weights to spare for bending round
    each one. This is overfitting.
    """
    few = spirals(20)
    crammed = train_network(few, (16, 16), epochs=400).network
    print(f"its own points: {accuracy(crammed, few):.0%}")
    print(f"fresh points:   {accuracy(crammed, fresh_arms):.0%}")
