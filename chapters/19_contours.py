# %% [markdown]
# # 19. Other thresholds
#
# *Part II. Mirrors the contour plot and the summary in the second article
# ([errata](errata.md#the-second-article)).*
#
# We have been predicting 1 when `p` is above 0.5, but the threshold is ours to choose. Raising
# it gives fewer **false alarms** (saying 1 when the label is 0) and more **misses** (saying 0
# when it is 1). Which is worse depends on the job: a smoke alarm should not miss.
#
# For a threshold `t`, take the logit of both sides of `sigmoid(h0 + h1 - 1.2) = t`:
#
# $$h_0 + h_1 = 1.2 + \text{logit}(t)$$
#
# Only the right side depends on `t`. So a new threshold slides the line in hidden space, just as a
# new bias would. Move it both ways, and see which points are the first to go wrong.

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


def mistakes(threshold: float) -> tuple[list[Vector], list[Vector]]:
    """The false alarms, and the misses."""
    alarms = [x for x, label in examples if network.predict(x, threshold) > label]
    misses = [x for x, label in examples if network.predict(x, threshold) < label]
    return alarms, misses


for threshold in [0.3, 0.4, 0.5, 0.6, 0.7]:
    alarms, misses = mistakes(threshold)
    print(f"threshold {threshold}: {len(alarms)} false alarms, {len(misses)} misses")

inputs, sees = draw.figure("The threshold trades misses for false alarms", columns=2)


def draw_threshold(threshold: float) -> None:
    alarms, misses = mistakes(threshold)
    title = f"False alarms: {len(alarms)}. Misses: {len(misses)}"
    draw.frame(inputs, ((-2.4, 2.4), (-2.4, 2.4)), title)
    draw.regions(inputs, network, threshold, samples=70)
    draw.points(inputs, examples)
    draw.ring(inputs, alarms + misses, "wrong")
    draw.hidden_space(sees, hidden, examples, f"Hidden space, at a threshold of {threshold:g}")
    draw.half_planes(sees, draw.output_line(network, threshold))
    draw.boundary(sees, draw.output_line(network, threshold), "p = threshold")
    draw.ring(sees, map(hidden, alarms + misses))


draw.sliders(
    "19_threshold",
    "At a threshold of 0.6 the boundary has drawn back, and two points of class 1 are missed.",
    draw_threshold,
    [draw.Slider("threshold", 0.2, 0.75, 0.6, step=0.01)],
)

# %% [markdown]
# ## Every threshold at once
#
# The points where `p` has one fixed value form a **contour**, like a line of equal height on a map.
# In hidden space the contours are parallel straight lines, and each can be pulled back as in
# chapter 18. They crowd together in the strips, where `p` changes quickly.
#
# Not every threshold has one. `h0 + h1` lies between 0 and 2, which pens `p` into a narrow range.

# %%
lowest, highest = output(Vector([0, 0]))[0], output(Vector([1, 1]))[0]
print(f"p always lies between {lowest:.5f} and {highest:.5f}")

WINDOW = ((-2.5, 2.5), (-1.5, 1.5))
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
# ## A threshold that never misses
#
# A smoke alarm wants no misses, and after that as few false alarms as it can get. Say that a
# network gives five examples these outputs:
#
# | Output | 0.2 | 0.35 | 0.4 | 0.6 | 0.9 |
# |---|---|---|---|---|---|
# | Label | 0 | 0 | 1 | 0 | 1 |
#
# At a threshold of 0.5, one is missed. At 0.3 none is, but there are two false alarms. At 0.38
# there is only one, and nothing does better: to stop the 0.6, we would have to miss the 0.4. Even a
# threshold of exactly 0.4 misses it, since an output must be above the threshold to count as 1.
#
# In code, an example's output is `network(x)[0]`: a network gives a Vector, even of one entry.
#
# ## What Part II has shown
#
# A hidden layer warps the space: a matrix moves it, a bias slides it, and the activation bends it.
# The output unit draws a straight line in the warped space. Seen from the input, that line is a
# curve. And you can sketch it all from the weights:
#
# - The rows of `W` give two boundaries, each with its strip, and four regions.
# - The regions go to the corners of the square, and the strips fill the rest.
# - The output unit's line chooses some corners, and class 1 gets their regions.
#
# More layers repeat the trick, each warping what the one before has made. So far we have chosen the
# warp ourselves. In Part III the network finds it.
#
# ## Try it
#
# 1. In the first cell, multiply the output unit's weights and bias by 10, and run both cells. How
#    many contours exist now? Has the bold one, at 0.5, moved?
# 2. Reset the first cell. Slide the threshold, to find the range that gets all twenty right. Why do
#    four points go wrong together, just below it?
# 3. Sketch class 1 for a network that you have not seen. Its hidden layer has the rows (5, 5) and
#    (-5, 5), and no bias. Its output unit has the weights (-1, 1), and a bias of -0.5. Then put
#    them into the first cell, and slide the threshold to 0.5.
#
# ## Exercises
#
# Solve the puzzle `strictest_threshold`. `perceptron start DIR` sets up the files.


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
    """From 0.46 to 0.51. Those four points all sit in the corners (0, 1) and (1, 0) of hidden
    space, where `h0 + h1` is 1. The line passes both corners at once, and two whole regions change
    class.
    """
    for threshold in [0.45, 0.46, 0.51, 0.52]:
        alarms, misses = mistakes(threshold)
        print(f"at {threshold}, wrong:", *[f"{x:.2f}" for x in alarms + misses] or ["none"])


def answer_3() -> None:
    """The boundaries are the two diagonals, so the regions lie above, below, left and right. The
    line gives class 1 only the corner (0, 1): against row 0, which points up and right, and with
    row 1, which points up and left. That is the region on the left.
    """
    turned = Layer(Matrix([[5, 5], [-5, 5]]), bias=Vector([0, 0]))
    unseen = Network([turned, Layer(Matrix([[-1, 1]]), bias=Vector([-0.5]))])
    [panel] = draw.figure("Class 1 is on the left", size=(4.6, 4.8))
    draw.frame(panel, ((-2, 2), (-2, 2)))
    draw.regions(panel, unseen)
    draw.hidden_boundaries(panel, turned)
    draw.note(panel, Vector([-1.3, 0]), "class 1")
    draw.show("19_answer", "Two diagonals cross, and the region to their left is class 1.")
