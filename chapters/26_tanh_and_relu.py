# %% [markdown]
# # 26. Training with tanh and ReLU
#
# *Part IV. This chapter goes beyond the articles.*
#
# Few networks today have a sigmoid in a hidden layer. This chapter shows why, and what they use in
# its place. Then you will invent an activation of your own, and train it.
#
# You have met the two favourites. tanh, from chapter 22, is the sigmoid's S made twice as tall and
# half as wide: `2 sigmoid(2 z) - 1`. ReLU, from chapter 16, keeps a positive sum and turns a
# negative one to 0. The backward pass needs just one thing from an activation, which is its slope.
# For these three, the output is enough to tell it.
#
# | Activation | Slope, where the output is `a` | Steepest |
# |---|---|---|
# | sigmoid | `a (1 - a)` | 0.25 |
# | tanh | `1 - a^2` | 1 |
# | ReLU | 1 if `a` is above 0, otherwise 0 | 1 |
#
# Source: `tanh_slope`, `relu_slope`

# %%
from collections.abc import Callable
from itertools import islice
from math import exp

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Vector,
    accuracy,
    forward,
    gradients,
    identity,
    layer_slopes,
    loss,
    moons,
    random_network,
    relu,
    rings,
    sigmoid,
    sigmoid_slope,
    slope_at,
    tanh,
    train_network,
    training_epochs,
    with_slope,
)
from perceptron_from_scratch import drawing as draw

ACTIVATIONS: dict[str, Callable[[float], float]] = {"sigmoid": sigmoid, "tanh": tanh, "ReLU": relu}

left, right = draw.figure("Three activations, and their slopes", columns=2)


def draw_slopes(z: float) -> None:
    sums = [i / 50 for i in range(-200, 201)]
    outputs = {name: [f(at) for at in sums] for name, f in ACTIVATIONS.items()}
    slopes = {name: [slope_at(f, at) for at in sums] for name, f in ACTIVATIONS.items()}
    found = ", ".join(f"{name} {slope_at(f, z):.2f}" for name, f in ACTIVATIONS.items())
    draw.series(left, outputs, ("z", "output"), at=sums)
    draw.frame(left, ((-4, 4), (-1.2, 2.2)), "Output", ("z", "output"), equal=False)
    draw.series(right, slopes, ("z", "slope"), f"At z = {z:g}: {found}", at=sums)
    draw.dots(left, [Vector([z, f(z)]) for f in ACTIVATIONS.values() if f(z) < 2.2])
    draw.dots(right, [Vector([z, slope_at(f, z)]) for f in ACTIVATIONS.values()])


draw.sliders(
    "26_slopes",
    "The sigmoid's slope peaks at a quarter. Those of tanh and ReLU reach 1.",
    draw_slopes,
    [draw.Slider("z", -4, 4, 1.5)],
)

# %% [markdown]
# Pass `activation=` to `train_network` or `random_network`, and the hidden layers use it. The
# output unit stays a sigmoid. The library also makes two choices to suit. A steeper activation
# gets a smaller learning rate. And with these others, a unit that has more inputs starts with
# smaller weights, so that the signal neither grows nor fades from layer to layer.
#
# ## The vanishing gradient
#
# On its way back, the error is multiplied by a slope at every layer. The sigmoid's is 0.25 at
# best, and a quarter of a quarter of a quarter soon comes to nothing. Large weights make up some
# of it, but they also push the sums out to where the sigmoid is flat. So the first layers of a
# deep network are hardly told anything. This is the **vanishing gradient**.
#
# Take ten hidden layers of six units, and measure the size of each layer's gradient before any
# training. (We use the norm of its biases' gradient.) Then train all three at the same small
# rate, as deep networks need. The scores in this chapter are on the training set, since the
# question is whether a network can learn at all. (`islice(stream, 40)` takes the first 40 items of
# a stream.)

# %%
examples = moons(96)
sizes, losses, deep_scores = {}, {}, {}
for name, activation in ACTIVATIONS.items():
    deep = random_network([2] + [6] * 10 + [1], seed=1, activation=activation)
    sizes[name] = [gradient.bias.norm() for gradient in gradients(deep, forward(deep, examples))]
    epochs = list(islice(training_epochs(deep, examples, learning_rate=0.1), 40))
    losses[name] = [mean_loss for _, mean_loss in epochs]
    deep_scores[name] = accuracy(epochs[-1][0], examples)
    share = sizes[name][0] / sizes[name][-1]
    print(f"{name:8} first layer's gradient / last layer's: {share:.4f}")
    print(f"{name:8} accuracy after 40 epochs: {deep_scores[name]:.0%}")

left, right = draw.figure("Ten hidden layers", columns=2)
draw.series(left, sizes, ("layer (11 is the output)", "size of its gradient"), "Before training")
draw.powers_of_ten(left)
draw.series(right, losses, ("epoch", "loss"), "Training")
draw.show(
    "26_vanishing",
    "The sigmoid's gradient shrinks towards the first layer, and its loss does not fall.",
)

# %% [markdown]
# ## A dead ReLU
#
# ReLU has a weakness of its own. If a unit's sum is below zero for every example, its slope is 0
# for every example. Then its gradient is exactly zero, its weights never move, and nothing in a
# first hidden layer can bring it back. It is a **dead ReLU**. One step that is too large can kill
# a unit, so let us train with a rate that is far too high.


# %%
def dead_units(network: Network) -> list[int]:
    """The first layer's units that give 0 for every example."""
    hidden = forward(network, examples).activations[1]  # a row for each unit
    return [unit for unit, row in enumerate(hidden) if max(row) == 0]


fits = {
    rate: train_network(examples, (8,), epochs=150, seed=1, learning_rate=rate, activation=relu)
    for rate in (0.3, 8)
}
for panel, (rate, fit) in zip(draw.figure("Too high a rate kills ReLUs", columns=2), fits.items()):
    dead = dead_units(fit.network)
    print(f"rate {rate}: dead units {dead}, accuracy {accuracy(fit.network, examples):.0%}")
    draw.frame(panel, ((-2, 2), (-1.5, 1.5)), f"rate {rate}: {len(dead)} of 8 units dead")
    draw.regions(panel, fit.network)
    draw.points(panel, examples)
draw.show("26_dead", "Living units bend the boundary round the moons. With most dead, too little.")

damaged = fits[8].network
unit = dead_units(damaged)[0]
stuck = gradients(damaged, forward(damaged, examples))[0]
print(f"gradient of unit {unit}: weights {stuck.weights[unit]:g}, bias {stuck.bias[unit]:g}")

# %% [markdown]
# Notice the corners. A ReLU is two straight pieces, so a boundary made of ReLUs is straight
# pieces too.
#
# ## Invent an activation
#
# Any function of one number will do, if it has a slope. Here is a bump, which is 1 where the sum is
# zero, and falls away to 0 on both sides. A sigmoid unit says "on this side of my line". A bump
# unit says "near my line". In chapter 22, two sigmoid units could never close a loop. Can two
# bumps?


# %%
def bump(z: float) -> float:
    return exp(-z * z)


circles = rings(100)
bumpy = train_network(circles, hidden=(2,), epochs=100, seed=3, activation=bump).network
bump_score = accuracy(bumpy, rings(500, seed=1))
print(f"two units: {bump_score:.0%} of fresh points")

left, middle, right = draw.figure("An activation of our own", columns=3)
draw.frame(left, ((-4, 4), (-1.5, 1.5)), "The activation", ("z", "value"), equal=False)
draw.graph(left, bump, "its output", draw.ORANGE)
draw.graph(left, lambda z: slope_at(bump, z), "its slope", draw.GREY)
draw.frame(middle, ((-2, 2), (-2, 2)), f"Input space: {bump_score:.0%}")
draw.regions(middle, bumpy)
draw.hidden_boundaries(middle, bumpy.layers[0])
draw.points(middle, circles)
draw.hidden_space(right, bumpy.layers[0], circles, compact=True)
draw.half_planes(right, draw.output_line(bumpy))
draw.boundary(right, draw.output_line(bumpy), "p = 0.5")
draw.show(
    "26_bump",
    "Two bump units close a loop where their lines cross. In hidden space, the inner class is in "
    "the top right corner.",
)

# %% [markdown]
# They can, because only the middle is near both lines. The bump gives the same output for `z` and
# for `-z`, so it folds the sheet over, which no sigmoid can do. (We chose the seed. As ever with
# two units, some starts get stuck.)
#
# But how did the backward pass know the bump's slope? Not from its output, which is the same on
# the way up and on the way down. It needs the weighted sum, and then it can nudge, as you did in
# chapter 21. That is `slope_at`. For the three activations that it knows, it asks `slope_of` for
# the rule in our table. (Skip the error message, and, for a moment, `Sloped`.)
#
# Source: `slope_at`, `slope_of`
#
# Nudging is close, but not exact. If you know the slope, as a function of `z`, `with_slope` joins
# it to the activation, in a small object called a `Sloped`. First it nudges, and refuses a slope
# that is wrong. You never need it: finding such formulas is what calculus is for, and nudging
# trains just as well. But a straight piece's slope can be read off, and here are three to borrow:
# `2 z` for `z * z`, `cos(z)` for `sin(z)`, and `-2 z bump(z)` for the bump.
#
# Source: `with_slope`

# %%
exact = with_slope(lambda z: exp(-z * z), slope=lambda z: -2 * z * exp(-z * z))
for z in [-1, 1]:
    print(f"at z = {z}, the output is {exact(z):.4f}")
    print(f"    its slope: by nudging {slope_at(bump, z):.4f}, exactly {slope_at(exact, z):.4f}")

try:
    with_slope(sigmoid, slope=sigmoid_slope)  # a trap: this rule takes the output, and not z
except ValueError as refusal:
    print("refused:", refusal)

# %% [markdown]
# ## No bend, no gain
#
# The plainest invention is `identity`, which hands its sum on unchanged. It trains, but it gains
# nothing. Stretches and slides, however many, add up to one stretch and one slide, so the whole
# network is one sigmoid unit in disguise. Multiply its matrices to unmask it.

# %%
unbent = train_network(examples, hidden=(8,), epochs=40, activation=identity).network
first, last = unbent.layers
lone = Network([Layer(last.weights @ first.weights, last.weights @ first.bias + last.bias)])
gap = max(abs(unbent(x)[0] - lone(x)[0]) for x, _ in examples)
print(f"eight hidden units: {accuracy(unbent, examples):.0%}")
print(f"one unit, with the weights {lone.layers[0].weights[0]:.2f}: {accuracy(lone, examples):.0%}")
print(f"the largest difference between their outputs: {gap:.6f}")

[panel] = draw.figure("Eight hidden units, and no bend", size=(6.4, 4.6))
draw.frame(panel, ((-2, 2), (-1.5, 1.5)))
draw.regions(panel, unbent, samples=40)
draw.points(panel, examples)
draw.show("26_unbent", "With no bend in its activation, the network draws one straight line.")

# %% [markdown]
# ## Your own backward pass, for any network
#
# You wrote `accuracy`, `gradients` and `descend` for two classes and the sigmoid. Make them ready
# for anything, and your own code can read the digits of chapter 28. The exercise `any_network` has
# no function of its own: it tries those three again, on many classes and on other activations.
# There are four places to look.
#
# 1. `accuracy` must allow a third class. Use `as_class_examples` in place of `as_examples`.
# 2. `gradients` must allow several output units, so `E` may have several rows. Start from
#    `passed.activations[-1] - passed.targets`, and divide by the number of examples, which is the
#    number of *columns*. Do not use `passed.labels` as the targets: they are not one-hot.
# 3. `gradients` must use each hidden layer's own slope, and layers may differ. When the error goes
#    back from layer `k`, it lands on layer `k - 1`. That layer took in `passed.activations[k - 1]`,
#    and gave out `passed.activations[k]`. Hand the layer and those two to `layer_slopes`. It gives
#    the Matrix of slopes to use in place of the sigmoid's. Do this only while `k` is above 0.
# 4. `descend` must keep each layer's activation: `Layer(weights, bias, layer.activation)`.
#
# `layer_slopes` and `as_class_examples` are ready for you to use, with no import.
#
# Source: `layer_slopes`
#
# Never trust a new gradient until you have nudged it. Here is chapter 21's 1-1-1 network with each
# activation in the middle. Each line gives the hidden unit's own slope, and then the slope of the
# loss for its weight, found both ways.


# %%
def tiny(weight: float, activation: Callable[[float], float]) -> Network:
    hidden = Layer(Matrix([[weight]]), Vector([0]), activation)
    return Network([hidden, Layer(Matrix([[-1]]), Vector([0]))])


batch = [([1], 1)]
checks = {}
for name, activation in [*ACTIVATIONS.items(), ("bump", bump)]:
    network = tiny(0.5, activation)
    passed = forward(network, batch)
    own = layer_slopes(network.layers[0], passed.activations[0], passed.activations[1])[0][0]
    backward = gradients(network, passed)[0].weights[0][0]
    nudged = (loss(forward(tiny(0.500001, activation), batch)) - loss(passed)) / 0.000001
    checks[name] = backward, nudged
    print(f"{name:8} its slope {own:6.3f}, backward pass {backward:7.4f}, nudging {nudged:7.4f}")

# %% [markdown]
# ## Try it
#
# 1. Suppose that every weight is 1, each layer has one unit, and every sigmoid is at its
#    steepest. How much of the error is left after it has gone back through ten of them?
# 2. Train `damaged` for 20 more epochs, with `training_epochs`. Do its dead units recover?
# 3. A leaky ramp is `max(z, 0.1 * z)`. Write it, give it its exact slope, and train eight such
#    units on `examples`. Why can they not die?
# 4. Invent your own. In the cell that defines `bump`, change what it returns, and look at the
#    pictures. Try `abs(z)`, with a few seeds. Does every function train? Try passing
#    `activation=round` to `train_network`.
#
# ## Exercises
#
# Write `tanh_slope` yourself, and then pass `any_network`.
# `perceptron start DIR` sets up the files.


# %% Answers
def answer_1() -> None:
    """Each multiplies it by 0.25, so about a millionth is left. Ten ReLUs that are switched on
    would each multiply it by 1, and leave all of it.
    """
    print(f"0.25 to the power 10 = {sigmoid_slope(0.5) ** 10:.8f}")


def answer_2() -> None:
    """No. A step is the rate times the gradient, and the gradient is zero, so the rate makes no
    difference. Start again with a lower rate.
    """
    later, _ = list(islice(training_epochs(damaged, examples), 20))[-1]
    print("dead before:", dead_units(damaged))
    print("dead after: ", dead_units(later))


def answer_3() -> None:
    """Below zero its slope is 0.1, and not 0. So some error always gets back to the unit's
    weights, however far they have strayed.
    """
    leaky = with_slope(lambda z: max(z, 0.1 * z), lambda z: 1 if z > 0 else 0.1)
    trained = train_network(examples, (8,), epochs=150, seed=1, activation=leaky).network
    print(f"slope at -5: {slope_at(leaky, -5)}, accuracy {accuracy(trained, examples):.0%}")


def answer_4() -> None:
    """`abs` folds the sheet, as the bump does, so two units can fence in a diamond. But an
    activation needs a slope. `round` is flat wherever it does not jump, and so it is refused.
    """
    folded = train_network(circles, (2,), epochs=100, seed=1, activation=abs).network
    print(f"abs: {accuracy(folded, circles):.0%}")
    try:
        train_network(circles, activation=round)
    except ValueError as refusal:
        print("refused:", refusal)
