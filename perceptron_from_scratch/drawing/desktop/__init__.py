"""The windows of `perceptron play`, which need matplotlib and a screen."""

from .playground import Playground
from .weight_sliders import WeightSliders

__all__ = ["Playground", "WeightSliders"]
