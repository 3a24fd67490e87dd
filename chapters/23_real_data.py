# %% [markdown]
# # 23. Real data
#
# *Part III. This chapter goes beyond the articles.*
#
# It is time for measurements that nobody made up. From 2007 to 2009, Kristen Gorman and the
# Palmer Station Antarctica Long Term Ecological Research programme measured penguins on three
# islands. Allison Horst, Alison Hill and Kristen Gorman published the table as
# *palmerpenguins*, free for any use (CC0).
#
# Can a perceptron tell an Adelie penguin (class 0) from a Chinstrap (class 1)? There are four
# features. Real tables have gaps, and we leave out any bird that was not measured.

# %%
from itertools import combinations

from perceptron_from_scratch import (
    accuracy,
    confusion_table,
    hold_out,
    majority_baseline,
    measure_scale,
    separate,
    train_perceptron,
)
from perceptron_from_scratch import drawing as draw
from perceptron_from_scratch.tables import penguins

SPECIES = ("Adelie", "Chinstrap")
data = penguins(*SPECIES)
examples = data.examples
print(f"{len(examples)} penguins used, {len(data.skipped)} left out")
print("features:", ", ".join(data.features))
print(f"the first: {examples[0].features:g}, label {examples[0].label}")

# %% [markdown]
# ## A fair test
#
# We care about penguins that the perceptron has not met. A model can fit its own examples in
# ways that do not carry over to others, as a student can learn last year's answers without
# learning the subject. That is overfitting ([chapter 27](27_overfitting.md) watches it happen),
# and a score on those same examples cannot reveal it. So before anything else we lock away a
# quarter of the birds as a **test set**, and learn only from the rest, the **training set**. A
# test score far below the training score is the sign of overfitting.
#
# `hold_out` shuffles each class, and deals out a share of it. (Its `as_class_examples` is
# `as_examples` for any number of classes, and `count_classes` counts them.)
#
# Source: `hold_out`
#
# A score also needs something to beat. Always answering with the commoner species takes no
# skill at all, and its accuracy is the **majority baseline**.
#
# Source: `majority_baseline`

# %%
training, test = hold_out(examples, test_fraction=0.25, seed=0)
baseline = majority_baseline(training, test)
print(f"{len(training)} to train on, {len(test)} to test on")
print(f"majority baseline: {baseline:.1%}")

# %% [markdown]
# ## Standardising
#
# The first bird's body mass is 3750 (grams), and its bill depth is 18.7 (millimetres). An update
# adds both numbers to the weights, so the mass swamps the bill. And all the birds lie far from the
# origin. Chapter 20 showed how slow that makes training.
#
# The cure is to **standardise** each feature. Subtract its mean, and divide by its **spread**,
# or standard deviation, which is the typical distance of a value from the mean. To find it,
# square each value's distance from the mean, take the mean of those squares, and then the square
# root. The values 1, 1, 5 and 5 have a mean of 3 and a spread of 2.
#
# $$\text{new } x = \frac{x - \text{mean}}{\text{spread}}$$
#
# Measure the means and spreads on the training set only, and use those same numbers on the test
# set. Otherwise a little of the test leaks into the training. In the listings, `pstdev` is
# Python's name for the spread, and `_per_spread` divides each entry by its own. Skip `shared`.
#
# Source: `measure_scale`, `Scale.standardise`
#
# The first two panels below show bill length and body mass as the perceptron meets them, with
# the same scale on both axes. Raw, the birds are one thin streak, and the difference in their
# bills is too small to see.

# %%
scale = measure_scale(training)
print(f"means:   {scale.means:.1f}")
print(f"spreads: {scale.spreads:.1f}")

raw = train_perceptron(training, max_epochs=200)
standard = train_perceptron(scale.standardise(training), max_epochs=200)
model = scale.in_original_units(standard.best)  # the same rule, for grams and millimetres
for name, run, perceptron in [("raw", raw, raw.best), ("standardised", standard, model)]:
    print(
        f"{name}: {len(run.mistakes_per_epoch)} epochs, converged {run.converged}, "
        f"test accuracy {accuracy(perceptron, test):.1%}"
    )

left, middle, right = draw.figure("The same penguins, in different units", columns=3)
AXES = ("bill length", "body mass")
draw.frame(left, ((-2700, 2700), (-200, 5200)), "Raw: millimetres and grams", AXES)
draw.frame(middle, ((-3.2, 3.2), (-3.2, 3.2)), "Standardised: spreads from the mean", AXES)
for panel, birds in [(left, training), (middle, scale.standardise(training))]:
    draw.origin_lines(panel)
    draw.points(panel, [([x[0], x[3]], label) for x, label in birds], SPECIES)
lines = {"raw": raw.mistakes_per_epoch[:12], "standardised": standard.mistakes_per_epoch}
draw.series(right, lines, ("epoch", "mistakes"), "The first epochs, on all four features")
draw.show(
    "23_standardising",
    "Raw, the birds form one streak and mistakes stay high. Standardised, the species come apart.",
)

# %% [markdown]
# A **confusion table** shows which kinds of mistake are made. The standardised weights can be
# compared with one another, too, as they share a unit. A positive weight is evidence for
# Chinstrap. (In the listing, read `classes` as 2, and `examples_for` as `as_examples`.)
#
# Source: `confusion_table`

# %%
for species, (said_0, said_1) in zip(SPECIES, confusion_table(model, test)):
    print(f"really {species:9}: {said_0:2} called {SPECIES[0]}, {said_1:2} called {SPECIES[1]}")
for feature, weight in zip(data.features, standard.best.weights):
    print(f"weight of {feature}: {weight:.1f}")

# %% [markdown]
# ## What no flat picture shows
#
# Plot any two of the four features, and the species overlap: no line separates them. With all
# four together, a hyperplane does. The perceptron can use a gap that none of these pictures
# shows.

# %%
pairs_separable = []
panels = draw.figure("No two features are enough", columns=3, rows=2)
for panel, (i, j) in zip(panels, combinations(range(4), 2)):
    pair = [([x[i], x[j]], label) for x, label in examples]
    pairs_separable.append(separate(pair).separable)
    draw.frame(
        panel, draw.window_around(pair), axes=(data.features[i], data.features[j]), equal=False
    )
    draw.hulls(panel, pair)
    draw.points(panel, pair, SPECIES)
print(f"pairs of features that are separable: {sum(pairs_separable)} of {len(pairs_separable)}")
print("separable on all four:", separate(examples).separable)
draw.show("23_pairs", "Six scatter plots of pairs of features. The two hulls overlap in every one.")

# %% [markdown]
# Separable does not mean that the test score must be perfect. Many hyperplanes fit the training
# set, and the perceptron stops at the first that it finds.
#
# To do all this with a table of your own, run `perceptron train FILE`. Beware of a column of
# row numbers: in a file that is sorted by class it gives the answer away, and teaches nothing.
# The command leaves such columns out.
#
# Notice that we had to choose two of the table's three species. So far every answer has been a
# yes or a no. Part IV lifts that limit, and ends with a network that reads handwritten digits.
#
# ## Try it
#
# 1. Change the seed of `hold_out` a few times. How much does the test accuracy move?
# 2. Change `SPECIES` to Adelie and Gentoo, and run the cells again. Why does training make fewer
#    mistakes?
#
# ## Exercises
#
# This chapter has no coding exercise.


# %% Answers
def answer_1() -> None:
    """By several points. The test set is small, so each bird is worth nearly 2%. Do not trust a
    small difference between two models until it survives several seeds.
    """
    scores = []
    for seed in range(6):
        seen, unseen = hold_out(examples, seed=seed)
        units = measure_scale(seen)
        best = train_perceptron(units.standardise(seen), max_epochs=200).best
        scores.append(accuracy(best, units.standardise(unseen)))
    print(*[f"{score:.1%}" for score in scores], f"of {len(test)} birds")


def answer_2() -> None:
    """Gentoos are much bigger birds, with a wide gap between them and the Adelies. Two features
    are enough to separate them. A wide margin allows few mistakes (chapter 20).
    """
    birds, _ = hold_out(penguins("Adelie", "Gentoo").examples, seed=0)
    easy = train_perceptron(measure_scale(birds).standardise(birds))
    print("mistakes against Chinstrap:", sum(standard.mistakes_per_epoch))
    print("mistakes against Gentoo:   ", sum(easy.mistakes_per_epoch))
    two = [([x[1], x[3]], label) for x, label in birds]
    print("separable on bill depth and body mass alone:", separate(two).separable)
