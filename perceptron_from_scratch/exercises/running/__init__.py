"""Loading a learner's code, setting it into the library, and calling it within limits."""
