"""The playground.

frames.py      the page's calls
links.py       the settings, and the link that holds them
points.py      the data sets; own_table.py makes one from a reader's file
actions.py     what a reader can do in both playgrounds; perceptron.py and network.py add their own
wiring.py      a network's units as plain lists, and adding or removing some
shapes.py      the lines, regions and grids to draw
verdicts.py    whether the classes are separable, and how training is going
exports.py     the model as a script, and as a file
"""

from .exports import model_file as model_file, script as script
from .frames import follow as follow, frame as frame
from .links import PERCEPTRON_UNIT as PERCEPTRON_UNIT
from .own_table import LARGEST_FILE as LARGEST_FILE, choose as choose
from .points import (
    DATA_CHOICES as DATA_CHOICES,
    MOST_POINTS as MOST_POINTS,
    NO_POINTS as NO_POINTS,
    TABLE as TABLE,
)
from .wiring import (
    MOST_LAYERS as MOST_LAYERS,
    MOST_UNITS as MOST_UNITS,
)
