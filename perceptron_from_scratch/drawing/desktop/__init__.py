"""The windows of `perceptron play`, which need matplotlib and a screen."""
