# %% [markdown]
# # 27. Overfitting
#
# *Part IV. This chapter goes beyond the articles.*
#
# Training lowers the loss on the training set. But we never wanted that for its own sake: we
# know those labels already. We want to be right about new examples, and the two aims can part
# company.
#
# Real data is **noisy**: by chance, some examples land among the other class. A network with
# enough weights, and enough time, will bend its boundary round every one of them. It has then
# learned the accidents of its training set along with the pattern. That is overfitting.
#
# ## Two curves that part
#
# Take only 40 noisy points, and a network with more weights than there are points. Every 10
# epochs, measure its loss on them, and also on points that it never trains on. A held-out set that
# we watch during training is called a **validation set**.

# %%
from itertools import islice

from perceptron_from_scratch import (
    Vector,
    accuracy,
    forward,
    loss,
    moons,
    random_network,
    tanh,
    train_network,
    training_epochs,
)
from perceptron_from_scratch import drawing as draw

training = moons(40, noise=0.3, seed=4)
validation = moons(150, noise=0.3, seed=100)
start = random_network([2, 12, 1], activation=tanh)

networks = {}
for epoch, (network, _) in enumerate(islice(training_epochs(start, training), 1500), start=1):
    if epoch % 10 == 0:
        networks[epoch] = network
on_training = {epoch: loss(forward(network, training)) for epoch, network in networks.items()}
on_validation = {epoch: loss(forward(network, validation)) for epoch, network in networks.items()}
best_epoch = min(on_validation, key=lambda epoch: on_validation[epoch])

for epoch in [10, best_epoch, 1500]:
    print(
        f"epoch {epoch:4}: training loss {on_training[epoch]:.2f}, "
        f"validation loss {on_validation[epoch]:.2f}"
    )

left, right = draw.figure("Better and better, or worse and worse?", columns=2)


def draw_epoch(epoch: int) -> None:
    top = 1.1 * max(on_validation.values())
    draw.frame(left, ((0, 1520), (0, top)), "The two losses", ("epoch", "loss"), equal=False)
    for losses, name, colour, dashed in [
        (on_training, "training set", draw.PURPLE, False),
        (on_validation, "validation set", draw.GREEN, True),
    ]:
        draw.curve(left, [[Vector(pair) for pair in losses.items()]], name, colour, dashed)
    now = [Vector([epoch, losses[epoch]]) for losses in (on_training, on_validation)]
    draw.dots(left, now, "the epoch shown")
    lowest = Vector([best_epoch, on_validation[best_epoch]])
    draw.ring(left, [lowest])
    draw.arrow(left, Vector([0, -0.25 * top]), start=lowest + Vector([0, 0.28 * top]))
    draw.note(left, lowest + Vector([60, 0.31 * top]), "stop here")
    draw.frame(right, ((-2.4, 2.4), (-2.4, 2.4)), f"The network at epoch {epoch}")
    draw.regions(right, networks[epoch], samples=50)
    draw.points(right, training)


draw.sliders(
    "27_curves",
    "The training loss keeps falling. The validation loss falls, and then climbs. Its lowest "
    "point is marked as the place to stop.",
    draw_epoch,
    [draw.Slider("epoch", 10, 1500, 500, step=10)],
)

# %% [markdown]
# At first both losses fall, as the network finds the shape of the moons. Then they part. Slide the
# epoch on from there, and watch the boundary reach for the strays. From the training loss alone,
# you would think that all was going well.
#
# ## Stop early
#
# The simplest cure is to keep the network from the epoch with the lowest validation loss. This is
# **early stopping**. We chose that network because it did well on the validation set, so its score
# there flatters it a little. An honest score needs a third set, the test set, used once at the end.

# %%
test = moons(1000, noise=0.3, seed=200)
kept = {"Stopped early": networks[best_epoch], "Trained to the end": networks[1500]}

panels = draw.figure("The same network, early and late", columns=2)
for panel, (name, network) in zip(panels, kept.items()):
    scores = f"training {accuracy(network, training):.0%}, test {accuracy(network, test):.0%}"
    print(f"{name}: {scores}")
    draw.frame(panel, ((-2.4, 2.4), (-1.8, 1.8)), f"{name}: {scores}")
    draw.regions(panel, network)
    draw.points(panel, training)
draw.show("27_boundaries", "Early, the boundary is a gentle curve. Late, it reaches for strays.")

# %% [markdown]
# The late network is better on the points that it has seen, and worse on those that it has not.
# (We picked a draw of the points on which this is plain. The damage varies from draw to draw.)
# A model that is too simple for the pattern, such as one straight line for these moons, has the
# opposite fault, **underfitting**: it does poorly on both.
#
# ## Try it
#
# 1. Train the same network on 400 points for 150 epochs, which is about as many steps. How far
#    apart are its training and test accuracies now?
# 2. Count the weights and biases of the 2-12-1 network.
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """They are close, and the test accuracy beats the overfitted network's. With many points, a
    stray has neighbours of the other class that outvote it. More data is the best cure, when you
    can get it. Nothing will reach 100% here, because the noise makes the classes overlap.
    """
    plenty = moons(400, noise=0.3, seed=4)
    fed = train_network(plenty, (12,), epochs=150, activation=tanh).network
    print(f"training {accuracy(fed, plenty):.0%}, test {accuracy(fed, test):.0%}")


def answer_2() -> None:
    """Each of the 12 hidden units has 2 weights and a bias, and the output unit has 12 weights
    and a bias: 36 + 13. That is more numbers to adjust than there are points to fit.
    """
    count = sum(len(row) + 1 for layer in start.layers for row in layer.weights)
    print(f"{count} weights and biases, for {len(training)} points")
