"""A learner's code at work outside the checker: as `my_perceptron`, and in the chapters."""
