"""The wheel holds every package, and chapters/ inside the main one. setup.cfg has the rest."""

from setuptools import find_packages, setup

found = find_packages(include=["perceptron_from_scratch*"])
setup(packages=[*found, "perceptron_from_scratch.chapters"])
