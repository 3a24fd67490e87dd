"""The digit pad.

reader.py     the page's calls
pictures.py   a pen's strokes as the 64 numbers that the network sees
styles.py     made-up handwriting
"""

from .pictures import picture as picture
from .reader import example as example, read as read
from .styles import handwritten as handwritten
