"""The unit tests of the exercises. A workspace gets a copy, turned on the learner's package."""
