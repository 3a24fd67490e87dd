# %% [markdown]
# # 17. The output unit's straight line
#
# *Part II. Mirrors the final perceptron's boundary in "Seeing Like A Perceptron".*
#
# In hidden space the problem is an easy one, and an ordinary perceptron can finish the job.
# Class 1 is where `h0` and `h1` are both high, so add them up and ask for a total above 1.2.
# That is the weight vector (1, 1), with a bias of -1.2:
#
# $$p = \text{sigmoid}(h_0 + h_1 - 1.2)$$
#
# Its boundary, where `p` is 0.5, is the straight line `h0 + h1 = 1.2`. We picked that line by
# eye. But the points are separable, so the learning rule of chapter 08 can find one too.

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Perceptron,
    Vector,
    accuracy,
    train_perceptron,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))
examples = twenty_points()
seen = [(hidden(x), label) for x, label in examples]

by_eye = Perceptron(Vector([1, 1]), bias=-1.2)
learned = train_perceptron(seen).perceptron
for name, unit in [("by eye", by_eye), ("learned", learned)]:
    print(
        f"{name:7}: w = {unit.weights:.2f}, b = {unit.bias:.2f}, {accuracy(unit, seen):.0%} right"
    )

[panel] = draw.figure("In hidden space, a straight line is enough")
draw.hidden_space(panel, hidden, examples)
draw.half_planes(panel, by_eye)
draw.boundary(panel, by_eye, "by eye")
draw.boundary(panel, learned, "learned", draw.GREY, dashed=True)
draw.show(
    "17_output_line", "A straight line cuts off the square's top right corner, and class 1 with it."
)

# %% [markdown]
# ## This bias matters
#
# `h0` and `h1` are always positive. With no bias their sum is always above zero, and the unit
# calls everything class 1.
#
# *The article sets biases aside as making no real difference. Its hidden units manage without,
# but its output unit cannot.*

# %%
unbiased = Perceptron(by_eye.weights, bias=0)
print("with no bias, the predictions are all", {unbiased.predict(h) for h, _ in seen})
print(f"with no bias, accuracy {accuracy(unbiased, seen):.0%}")

# %% [markdown]
# So the network's last unit is no cleverer than the perceptron of Part I. It succeeds because
# the layer before it has redrawn the map. To predict, a network compares that unit's output
# with the threshold:
#
# Source: `Network.predict`
#
# ## Try it
#
# 1. Print `h[0] + h[1]` for every point in `seen`. Which biases get all twenty right?
# 2. Which output unit would mean "either hidden unit says yes"?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """Minus the bias must lie in the gap between the highest total in class 0 and the lowest in
    class 1.
    """
    highest = max(h[0] + h[1] for h, label in seen if label == 0)
    lowest = min(h[0] + h[1] for h, label in seen if label == 1)
    print(f"class 0 reaches {highest:.3f}, and class 1 begins at {lowest:.3f}")
    print(f"so any bias between {-lowest:.3f} and {-highest:.3f} will do")


def answer_2() -> None:
    """Keep the weights (1, 1), and ask for less: a bias of -0.5. One yes is then enough. That
    is chapter 10's OR, where ours was its AND.
    """
    either = Perceptron(Vector([1, 1]), bias=-0.5)
    for corner in [[0, 0], [0, 1], [1, 0], [1, 1]]:
        print(corner, "->", either.predict(Vector(corner)))
