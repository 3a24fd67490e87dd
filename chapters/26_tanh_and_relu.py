# %% [markdown]
# # 26. Training with tanh and ReLU
#
# *Part IV. This chapter goes beyond the articles.*
#
# We have trained only sigmoids, yet few networks today have one in a hidden layer. This chapter
# shows why, and what they use in its place.
#
# **tanh** (say "tanch") is the sigmoid's S, made twice as tall and half as wide. It is
# `2 sigmoid(2 z) - 1`, and runs from -1 to 1. ReLU, from chapter 16, keeps a positive sum and
# turns a negative one to 0. The backward pass needs just one thing from an activation: its slope,
# worked out from its output.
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

from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Vector,
    accuracy,
    forward,
    gradients,
    loss,
    moons,
    random_network,
    relu,
    relu_slope,
    sigmoid,
    sigmoid_slope,
    tanh,
    tanh_slope,
    train_network,
    training_epochs,
)
from perceptron_from_scratch import drawing as draw

ACTIVATIONS: dict[str, Callable[[float], float]] = {"sigmoid": sigmoid, "tanh": tanh, "ReLU": relu}

left, right = draw.figure("Three activations, and their slopes", columns=2)
sums = [i / 100 for i in range(-400, 401)]
outputs = {name: [activation(z) for z in sums] for name, activation in ACTIVATIONS.items()}
slopes = {
    "sigmoid": [sigmoid_slope(a) for a in outputs["sigmoid"]],
    "tanh": [tanh_slope(a) for a in outputs["tanh"]],
    "ReLU": [relu_slope(a) for a in outputs["ReLU"]],
}
draw.series(left, outputs, ("z", "output"), at=sums)
draw.frame(left, ((-4, 4), (-1.2, 2.2)), "Output", ("z", "output"), equal=False)
draw.series(right, slopes, ("z", "slope"), "Slope", at=sums)
draw.show("26_slopes", "The sigmoid's slope peaks at a quarter. Those of tanh and ReLU reach 1.")

# %% [markdown]
# ## Check the gradients
#
# `gradients` asks `slope_of` for the slope that goes with each hidden layer, and is otherwise
# the same. Never trust a new gradient until you have nudged it. Here is chapter 21's 1-1-1
# network with each activation in the middle, and the slope of the loss for its first weight.


# %%
def tiny(weight: float, activation: Callable[[float], float]) -> Network:
    hidden = Layer(Matrix([[weight]]), Vector([0]), activation)
    return Network([hidden, Layer(Matrix([[-1]]), Vector([0]))])


batch = [([1], 1)]
checks = {}
for name, activation in ACTIVATIONS.items():
    network = tiny(0.5, activation)
    backward = gradients(network, forward(network, batch))[0].weights[0][0]
    above = loss(forward(tiny(0.5001, activation), batch))
    below = loss(forward(tiny(0.4999, activation), batch))
    checks[name] = backward, (above - below) / 0.0002
    print(f"{name:8} backward pass: {backward:.5f}, nudging: {checks[name][1]:.5f}")

# %% [markdown]
# ## A start and a rate to suit
#
# A sigmoid never gives more than 1, whatever goes in. ReLU has no such ceiling, so with weights
# that are too large its signal grows with every layer, and with weights that are too small it
# fades. The cure is to draw smaller weights for a unit that has more inputs. And as tanh and ReLU
# are four times as steep as the sigmoid, they take smaller steps. Pass `activation=` to
# `train_network` or `random_network`, and the library makes both choices for you. (Two-class
# sigmoid networks keep chapter 21's spread of 1, which gets them going sooner on a few features.)
#
# Source: `starting_spread`, `suited_rate`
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
# question is whether a network can learn at all.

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
# ## Try it
#
# 1. Suppose that every weight is 1, each layer has one unit, and every sigmoid is at its
#    steepest. How much of the error is left after it has gone back through ten of them?
# 2. Check that `tanh(z)` is `2 * sigmoid(2 * z) - 1`. Use that to explain why its steepest slope
#    is 1.
# 3. Train `damaged` for 20 more epochs at a sensible rate. Do its dead units recover?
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
    """Doubling `z` squeezes the S to half its width, and doubling the output makes it twice as
    tall. Each doubles the slope, and 0.25 * 2 * 2 = 1.
    """
    for z in [-1, 0.5, 3]:
        print(f"z = {z}: tanh {tanh(z):.4f}, from the sigmoid {2 * sigmoid(2 * z) - 1:.4f}")


def answer_3() -> None:
    """No. A step is the rate times the gradient, and the gradient is zero, so the rate makes no
    difference. Start again with a lower rate.
    """
    later, _ = list(islice(training_epochs(damaged, examples), 20))[-1]
    print("dead before:", dead_units(damaged))
    print("dead after: ", dead_units(later))
