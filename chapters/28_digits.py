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
from itertools import islice

from perceptron_from_scratch import (
    Vector,
    accuracy,
    confusion_table,
    hold_out,
    majority_baseline,
    random_softmax_network,
    softmax_epochs,
    tanh,
    train_multiclass,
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
# Now put 32 tanh units in between, and softmax at the end. This is 2,410 weights and biases, all
# found by chapter 21's backward pass. It takes a few seconds.

# %%
network = random_softmax_network([64, 32, 10], activation=tanh)
for epoch, (trained, mean_loss) in enumerate(islice(softmax_epochs(network, training), 15), 1):
    network = trained
    if epoch in (1, 2, 5, 10, 15):
        print(f"epoch {epoch:2}: loss {mean_loss:.3f}")
print(f"network: {accuracy(network, test):.1%} of the test set")

[panel] = draw.figure("What the hidden units see")
captions = [f"unit {unit}" for unit in range(32)]
draw.pictures(panel, network.layers[0].weights, captions, columns=8, signed=True)
draw.show("28_hidden", "Thirty-two pictures of weights: blots and strokes, not whole digits.")

# %% [markdown]
# No hidden unit belongs to one digit. Each has found some blot or stroke that helps to tell
# several apart, and nobody told it which. The last layer is a perceptron that looks at these 32
# answers in place of the pixels. As in Part II, the hidden layer has warped the space so that flat
# cuts do better.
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
draw.pictures(panel, [x for x, _ in wrong], captions, columns=7)
draw.show("28_wrong", "The misread digits, each with its label and the network's answer.")

# %% [markdown]
# Cover the captions, and see how many you can read yourself.
#
# One caution. The same 13 people wrote the training set and the test set, so a stranger's
# handwriting will score a few points lower. A test is fair only to data like itself.
#
# The networks that read your post, or write text, have billions of weights and many more tricks.
# But inside they take dot products, put them through an activation, and pass the error back. You
# have now written all three.
#
# To keep a network like this one and use it on new rows, see `perceptron train --model` and
# `perceptron predict`.
#
# ## Try it
#
# 1. Is the network less sure when it is wrong? Compare the winning probability on its right
#    answers with that on its wrong ones.
# 2. Slide every test picture one pixel to the right. You can still read them. Can the network?
# 3. Show it a blank page, and then a page of solid ink. What does it say?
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
        sure[name] = sum(max(network.probabilities(x)) for x, _ in group) / len(group)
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
        print(f"{name}: {network.predict(page)}, at {max(network.probabilities(page)):.0%}")
