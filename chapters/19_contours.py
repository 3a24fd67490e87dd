# %% [markdown]
# # 19. Other thresholds
#
# *Part II. Mirrors the contour plot and the summary in "Seeing Like A Perceptron".*
#
# We have been predicting 1 when `p` is above 0.5, but the threshold is ours to choose. Raising
# it gives fewer **false alarms** (saying 1 when the label is 0) and more **misses** (saying 0
# when it is 1). The points where `p` has one fixed value form a **contour**, like a line of
# equal height on a map, and each contour is a possible decision boundary.
#
# For a threshold `t`, take the logit of both sides of `sigmoid(h0 + h1 - 1.2) = t`:
#
# $$h_0 + h_1 = 1.2 + \text{logit}(t)$$
#
# Only the right side depends on `t`. So in hidden space the contours are parallel straight
# lines, and each can be pulled back as in chapter 18.
#
# Not every threshold has one. `h0 + h1` lies between 0 and 2, which pens `p` into a narrow
# range.
#
# *The article says that any threshold can be chosen, and asks for 21 contours from 0.1 to 0.9.
# Only some of them exist.*

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Vector,
    decision_curve,
    evenly_spaced,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

hidden = Layer(Matrix([[10, -1], [-1, 10]]), bias=Vector([0, 0]))
output = Layer(Matrix([[1, 1]]), bias=Vector([-1.2]))
network = Network([hidden, output])
examples = twenty_points()
WINDOW = ((-2.5, 2.5), (-1.5, 1.5))

lowest, highest = output(Vector([0, 0]))[0], output(Vector([1, 1]))[0]
print(f"p always lies between {lowest:.5f} and {highest:.5f}")

thresholds = evenly_spaced(0.1, 0.9, 21)
attempts = {t: decision_curve(network, WINDOW, t) for t in thresholds}
curves = {t: pieces for t, pieces in attempts.items() if pieces}
print(f"{len(curves)} of the {len(thresholds)} thresholds have a contour")

left, right = draw.figure("Contours of p, in both spaces", columns=2)
draw.frame(left, WINDOW, "Input space")
draw.points(left, examples)
draw.hidden_space(right, hidden, examples)
draw.contours(left, right, network, curves)
draw.show("19_contours", "Eleven bent contours in input space are parallel lines in hidden space.")

# %% [markdown]
# ## Which thresholds work?
#
# Any threshold gets all twenty right if it lies between the highest `p` in class 0 and the
# lowest in class 1.
#
# *The article takes class 1 to be the whole region up and right from a contour. But the lower
# arm slopes upwards, so moving right can take a point out of class 1.*

# %%
highest_zero = max(network(x)[0] for x, label in examples if label == 0)
lowest_one = min(network(x)[0] for x, label in examples if label == 1)
print(f"thresholds from {highest_zero:.4f} to {lowest_one:.4f} get every point right")

for x in [Vector([2, 0.1]), Vector([3, 0.1])]:
    print(f"at {x:g}: p = {network(x)[0]:.4f}, prediction {network.predict(x)}")

# %% [markdown]
# ## What Part II has shown
#
# A hidden layer warps the space. The output unit draws a straight line in the warped space.
# Seen from the input, that line is a curve. More layers repeat the trick, each warping what the
# one before has made.
#
# So far we have chosen the warp ourselves. In Part III the network finds it.
#
# ## Try it
#
# 1. Multiply the output unit's weights and bias by 10. How many contours exist now? Has the one
#    at 0.5 moved?
# 2. At a threshold of 0.6, which points are wrong? Are they false alarms, or misses?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """All of them, as `p` can now come very near to 0 and to 1. The contour at 0.5 has not
    moved. It is where `z` is zero, and ten times zero is still zero. The network is surer, and
    no more accurate.
    """
    surer = Network([hidden, Layer(10 * output.weights, 10 * output.bias)])
    count = sum(1 for t in thresholds if decision_curve(surer, WINDOW, t))
    print(f"{count} of the {len(thresholds)} thresholds have a contour")
    [old_curve] = decision_curve(network, WINDOW)
    print("p along the old boundary:", {round(surer(x)[0], 6) for x in old_curve})


def answer_2() -> None:
    """They are misses. A higher threshold can only turn a 1 into a 0, and it loses first the
    points of class 1 that lie nearest to the boundary.
    """
    wrong = [(x, label) for x, label in examples if network.predict(x, threshold=0.6) != label]
    for point, label in wrong:
        print(f"x = {point:.2f}: label {label}, p = {network(point)[0]:.3f}")
