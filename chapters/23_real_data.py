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
# We care about penguins that the perceptron has not met. So before anything else we lock away a
# quarter of the birds as a **test set**, and learn only from the rest, the **training set**.
#
# A score also needs something to beat. Always answering with the commoner species takes no
# skill at all, and its accuracy is the **majority baseline**.

# %%
training, test = hold_out(examples, test_fraction=0.25, seed=0)
baseline = majority_baseline(training, test)
print(f"{len(training)} to train on, {len(test)} to test on")
print(f"majority baseline: {baseline:.1%}")

# %% [markdown]
# ## Standardising
#
# Body mass is in thousands of grams, and bill depth in tens of millimetres. So mass swamps
# every update, and all the birds lie far from the origin. Chapter 20 showed how slow that makes
# training.
#
# The cure is to **standardise** each feature. Subtract its mean, and divide by its **spread**,
# or standard deviation, which is the typical distance of a value from the mean:
#
# $$\text{new } x = \frac{x - \text{mean}}{\text{spread}}$$
#
# Measure the means and spreads on the training set only, and use those same numbers on the test
# set. Otherwise a little of the test leaks into the training.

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

[panel] = draw.figure("The same penguins, in different units")
lines = {"raw": raw.mistakes_per_epoch, "standardised": standard.mistakes_per_epoch}
draw.series(panel, lines, ("epoch", "mistakes"))
draw.show(
    "23_standardising", "On raw features the mistakes stay high. Standardised, they fall to zero."
)

# %% [markdown]
# A **confusion table** shows which kinds of mistake are made. The standardised weights can be
# compared with one another, too, as they share a unit. A positive weight is evidence for
# Chinstrap.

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
# ## Try it
#
# 1. Change the seed of `hold_out` a few times. How much does the test accuracy move?
# 2. Change `SPECIES` to Adelie and Gentoo. Why does training make fewer mistakes?
#
# ## Exercises
#
# This chapter has no coding exercise.
