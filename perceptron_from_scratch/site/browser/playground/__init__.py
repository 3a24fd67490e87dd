"""The playground.

frames.py    the page's one call
links.py     the settings, and the link that holds them
actions.py   what a reader can do in both playgrounds; perceptron.py and network.py add their own
shapes.py    the lines, regions and grids to draw
"""

from .frames import frame as frame
from .links import (
    DATA_CHOICES as DATA_CHOICES,
    NETWORK_UNITS as NETWORK_UNITS,
    PERCEPTRON_UNIT as PERCEPTRON_UNIT,
)
