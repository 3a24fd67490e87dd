# %% [markdown]
# # 28. Reading handwritten digits
#
# *Part IV. This chapter goes beyond the articles.*
#
# We began by adding two arrows. We end by reading handwriting, with the same `Vector`, the same
# `Matrix`, and nothing that you have not seen.
#
# The data is 1,797 digits, written by 13 people. E. Alpaydin and C. Kaynak published it in 1998
# as *Optical Recognition of Handwritten Digits* (CC BY 4.0). Each is a picture of 8 by 8
# **pixels**, and each pixel is a number: from 0 for no ink to 16 for solid ink. Read the rows one
# after another, and a picture is a Vector with 64 entries. It is a point in a space of 64
# dimensions, and the ten digits are ten clouds there.
#
# All the features are in the same unit, so we need not standardise. We just divide by 16.

# %%
from perceptron_from_scratch import (
    Vector,
    accuracy,
    confusion_table,
    hold_out,
    majority_baseline,
    random_softmax_network,
    softmax,
    tanh,
    train_multiclass,
    train_softmax,
)
from perceptron_from_scratch import drawing as draw
from perceptron_from_scratch.tables import digits

images = digits()
print(f"The first picture, which is a {images[0].label}:")
for row in range(8):
    print("".join(f"{images[0].features[8 * row + column]:3g}" for column in range(8)))

training, test = hold_out([(pixels / 16, digit) for pixels, digit in images])
print(f"{len(training)} to train on, {len(test)} to test on")
print(f"majority baseline: {majority_baseline(training, test):.1%}")

[panel] = draw.figure("The first thirty digits")
draw.pictures(panel, [x for x, _ in images[:30]], [str(digit) for _, digit in images[:30]])
draw.show("28_digits", "Thirty small, blocky handwritten digits, each above its label.")

# %% [markdown]
# ## What a perceptron sees
#
# First, chapter 24's perceptron. Each of the ten classes has 64 weights, one for each pixel. So
# its weight vector is a picture too, and we can look at it.

# %%
perceptron = train_multiclass(training, max_epochs=10).best
print(f"perceptron: {accuracy(perceptron, test):.1%} of the test set")

[panel] = draw.figure("What a perceptron sees: each class's weights")
captions = [f"class {digit}" for digit in range(10)]
draw.pictures(panel, perceptron.weights, captions, columns=5, signed=True)
draw.show("28_weights", "Ten pictures of weights. That of 0 is a red ring with a blue middle.")

# %% [markdown]
# Ink on a red pixel raises that class's sum, and ink on a blue one lowers it. Class 0 wants a
# ring, and above all wants its middle empty. The others look less like their digits, because the
# rule learns only from mistakes: it keeps what tells a 3 from an 8, and not what they share.
#
# This is all that a perceptron ever sees. It lays one stencil over the picture for each class, and
# chapter 04's dot product says how well they agree.
#
# ## A network
#
# We are about to change two things: how the weights are learned, and whether there is a hidden
# layer. To see what each is worth, change one at a time. First keep the ten stencils, but learn
# them by descent on softmax's loss. Then put 32 tanh units in between, which makes 2,410 weights
# and biases. This takes some seconds, and longer in a browser.

# %%
flat = train_softmax(training, hidden=(), epochs=10).network
network = train_softmax(training, hidden=(32,), epochs=15, activation=tanh).network

scores = {
    "perceptron": accuracy(perceptron, test),
    "softmax, no hidden layer": accuracy(flat, test),
    "32 hidden units": accuracy(network, test),
}
for name, score in scores.items():
    print(f"{name:24}: {score:.1%}, or {round((1 - score) * len(test))} wrong")

# %% [markdown]
# So the hidden layer does not deserve all the credit. A good part of the gain comes with no hidden
# layer at all: the perceptron rule ignores an example once it is barely right, while descent goes
# on making it surer. The hidden layer adds only a point or so, since in 64 dimensions flat cuts
# already part these clouds quite well. And each gain is a handful of digits, so another split of
# the data would move it, as in chapter 23.
#
# What do the hidden units see? Each has 64 weights, so each is a picture too. But take care in
# reading them. They began as random speckle, and much of that is still there. Subtract the start,
# and what is left is what the unit learned.

# %%
start = random_softmax_network([64, 32, 10], activation=tanh)  # the same seed, so the same start
before, after = start.layers[0].weights, network.layers[0].weights
learned = after - before

[panel] = draw.figure("What the first eight hidden units learned")
draw.pictures(
    panel,
    [weights[unit] for weights in [before, after, learned] for unit in range(8)],
    [f"{unit}: {when}" for when in ["start", "end", "change"] for unit in range(8)],
    columns=8,
    signed=True,
)
draw.show(
    "28_hidden",
    "Three rows of eight pictures of weights. The start is speckle, and the end is still speckled. "
    "The change between them is blots and strokes.",
)

# %% [markdown]
# The bottom row has blots and strokes, and nobody told the units which to look for. Each of those
# pictures has a blank left edge: there is almost never ink there, and a weight whose input is 0
# has a slope of 0. The last layer is ten stencils again, laid over these 32 answers in place of
# the pixels.
#
# ## Its mistakes
#
# The confusion table now has ten rows. Everything off the diagonal is a mistake.

# %%
table = confusion_table(network, test)
[panel] = draw.figure("The network's answers on the test set")
draw.confusion(panel, table)
draw.show("28_confusion", "A ten by ten table, with nearly all of its counts on the diagonal.")

wrong = [(x, digit) for x, digit in test if network.predict(x) != digit]
print(f"{len(wrong)} wrong out of {len(test)}")

[panel] = draw.figure("Every test digit that it got wrong")
captions = [f"{digit}, read as {network.predict(x)}" for x, digit in wrong]
draw.pictures(panel, [x for x, _ in wrong], captions, columns=4)
draw.show("28_wrong", "The misread digits, each with its label and the network's answer.")

# %% [markdown]
# Cover the captions, and see how many you can read yourself.
#
# One caution. The same 13 people wrote the training set and the test set, so a stranger's
# handwriting will score a few points lower. A test is fair only to data like itself.
#
# ## Whose code was that?
#
# The results printed in this book came from the library's code. To read the digits with yours, run
# `perceptron run 28 --using DIR` or, on the site, switch this page over to your own functions.
# Your answers to the exercises then do the work, from the dot product up to softmax. Plainly
# written loops are slower than the library's, so allow a few minutes.
#
# Three of them need one more step. Your `accuracy`, `gradients` and `descend` are used here only
# once they pass chapter 26's `any_network`. Until then the library's stand in, and the run tells
# you so. After that, the backward pass that finds those 2,410 numbers is your own.
#
# For a quicker try, save this in your workspace's folder, and run it with `python`. Whatever it
# imports from `my_perceptron` runs on your functions.
#
# ```python
# from my_perceptron import accuracy, train_softmax
# from perceptron_from_scratch.tables import digits
#
# examples = [(pixels / 16, digit) for pixels, digit in digits()]
# fit = train_softmax(examples[:600], hidden=(16,), epochs=10)
# print(accuracy(fit.network, examples[600:]))
# ```
#
# The networks that read your post, or write text, have billions of weights and many more tricks.
# But inside they take dot products, put them through an activation, and pass the error back.
#
# To keep a network like this one and use it on new rows, see `perceptron train --model` and
# `perceptron predict`.
#
# ## Try it
#
# 1. Is the network less sure when it is wrong? Compare the winning probability,
#    `max(softmax(network(x)))`, on its right answers and on those in `wrong`.
# 2. Slide every test picture one pixel to the right. You can still read them. Can the network?
# 3. Show it a blank page, `Vector([0] * 64)`, and then a page of solid ink. What does it say?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """Yes, on average. So a post office could let the network sort the letters that it is sure
    of, and hand the rest to a person.
    """
    right = [(x, digit) for x, digit in test if network.predict(x) == digit]
    sure = {}
    for name, group in [("right", right), ("wrong", wrong)]:
        sure[name] = sum(max(softmax(network(x))) for x, _ in group) / len(group)
        print(f"mean winning probability when {name}: {sure[name]:.0%}")


def answer_2() -> None:
    """Much less well. Each weight belongs to one pixel, and nothing tells the network which
    pixels are neighbours. A convolutional network mends this, by sliding the same small stencil
    over the whole picture.
    """
    slid = [([x[i - 1] if i % 8 else 0 for i in range(64)], digit) for x, digit in test]
    print(f"accuracy on the moved pictures: {accuracy(network, slid):.0%}")


def answer_3() -> None:
    """It names a digit each time. Softmax must share all of its probability among the ten, so the
    network has no way to say "this is not a digit".
    """
    for name, page in [("blank", Vector([0] * 64)), ("solid", Vector([1] * 64))]:
        print(f"{name}: {network.predict(page)}, at {max(softmax(network(page))):.0%}")
