# %% [markdown]
# # 15. Playing with the weights
#
# *Part II. Mirrors the interactive figure in "Seeing Like A Perceptron".*
#
# The warp is set by the four numbers in `W`. Each row is one unit's weight vector. Its
# direction sets where that unit's boundary lies, and so which strip is magnified. Its
# norm sets how narrow the strip is.
#
# On the site, or when you run this chapter, the figure below has a slider for each. The panels'
# titles say whether the hidden space is separable, and how well chapter 12's output unit does
# in it. (The black curve on the left is the whole network's boundary. Chapter 18 explains it.)

# %%
from perceptron_from_scratch import (
    Layer,
    Matrix,
    Network,
    Vector,
    accuracy,
    separate,
    twenty_points,
)
from perceptron_from_scratch import drawing as draw

examples = twenty_points()
output = Layer(Matrix([[1, 1]]), bias=Vector([-1.2]))
WINDOW = ((-2.5, 2.5), (-2.5, 2.5))
left, right = draw.figure("Move the hidden weights", columns=2)


def draw_weights(a: float, b: float, c: float, d: float) -> None:
    hidden = Layer(Matrix([[a, b], [c, d]]), bias=Vector([0, 0]))
    network = Network([hidden, output])
    separable = separate((hidden(x), label) for x, label in examples).separable
    verdict = "separable" if separable else "not separable"
    draw.frame(left, WINDOW, f"Input space: accuracy {accuracy(network, examples):.0%}")
    draw.regions(left, network, samples=50)
    draw.points(left, examples)
    draw.grid(left, WINDOW, lines=21)
    draw.hidden_boundaries(left, hidden)
    draw.hidden_space(right, hidden, examples, f"Hidden space: {verdict}")
    draw.half_planes(right, draw.output_line(network))
    draw.boundary(right, draw.output_line(network))
    draw.grid(right, WINDOW, hidden, lines=21, samples=50)


draw.sliders(
    "15_sliders",
    "Input space beside hidden space, which the four hidden weights bend.",
    draw_weights,
    [
        draw.Slider("unit 0: weight of x0", -20, 20, 10),
        draw.Slider("unit 0: weight of x1", -20, 20, -1),
        draw.Slider("unit 1: weight of x0", -20, 20, -1),
        draw.Slider("unit 1: weight of x1", -20, 20, 10),
    ],
)

# %% [markdown]
# ## Larger weights
#
# Multiplying all four weights by the same number leaves both boundaries where they are. But
# every weighted sum grows, so the sigmoid gets from 0 to 1 over a shorter distance. It acts
# more like a step, and the lens gets stronger.
#
# Small weights keep to the middle of the sigmoid, which is almost straight. They hardly bend
# the grid, and so they cannot make these points separable.

# %%
W = Matrix([[10, -1], [-1, 10]])

results = {}
for panel, factor in zip(
    draw.figure("Larger weights, stronger lens", columns=4), [0.05, 0.3, 1, 1.5]
):
    hidden = Layer(factor * W, bias=Vector([0, 0]))
    separable = separate((hidden(x), label) for x, label in examples).separable
    score = accuracy(Network([hidden, output]), examples)
    results[factor] = (separable, score)
    print(f"{factor:4} times the weights: separable {separable!s:5}  accuracy {score:.0%}")
    draw.hidden_space(panel, hidden, examples, f"{factor} times the weights", compact=True)
    draw.grid(panel, ((-2.5, 2.5), (-1.5, 1.5)), hidden, lines=31)
    draw.boundary(panel, draw.output_line(Network([hidden, output])), "our output unit's line")
    if factor > 1:
        missed = [x for x, label in examples if Network([hidden, output]).predict(x) != label]
        draw.ring(panel, [hidden(x) for x in missed], "now on the wrong side")
draw.show(
    "15_larger_weights", "As the weights grow, a small flat grid swells and presses into the rim."
)

# %% [markdown]
# *The article notes that larger weights sharpen the picture. Sharper is not always better: in
# the last panel, our output unit gets a point wrong.* The hidden space is still separable
# there, but it needs a different line.
#
# ## Try it
#
# 1. Find quite different weights that also make the hidden space separable.
# 2. Give both units the same two weights. What happens to the square, and why?
# 3. Run `perceptron play`, which has a slider for everything else too.
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """There are many. These swap the two units' jobs, and turn both round, so that class 1
    gathers near (0, 0). The output unit would need a new line, but one exists.
    """
    other = Layer(Matrix([[0, -8], [-20, 0]]), bias=Vector([0, 0]))
    print("separable:", separate((other(x), label) for x, label in examples).separable)


def answer_2() -> None:
    """It collapses onto its diagonal. The two units always agree, so `h0` equals `h1`. The
    layer knows no more than one unit does, and one unit cannot separate these points.
    """
    twins = Layer(Matrix([[10, -1], [10, -1]]), bias=Vector([0, 0]))
    print("h0 = h1 at every point:", all(twins(x)[0] == twins(x)[1] for x, _ in examples))
    print("separable:", separate((twins(x), label) for x, label in examples).separable)


def answer_3() -> None:
    """Watch which panel each slider changes. The hidden units' sliders move the points in
    hidden space, and so can change whether it is separable. The output unit's sliders and the
    threshold move only the straight line. They change the accuracy, and never the verdict.
    """
