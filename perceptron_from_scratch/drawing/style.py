"""One look for every figure. The colours are Okabe and Ito's, which colour-blind readers can tell
apart, and the classes differ by marker too."""

BLACK = "#222222"
GREY = "#888888"
GREEN = "#009E73"
PURPLE = "#CC79A7"
ORANGE = "#E69F00"
SKY = "#56B4E9"

# With many classes these go round again. There are 7 colours and 10 markers, so 70 looks.
CLASS_COLOURS = ("#0072B2", "#D55E00", GREEN, PURPLE, ORANGE, SKY, BLACK)
CLASS_TINTS = ("#E3F0F7", "#FBEBDF", "#DFF3ED", "#F7E8F0", "#FCF1D9", "#EEF8FD", "#E8E8E8")
CLASS_MARKERS = ("o", "^", "s", "D", "v", "P", "X", "*", "<", ">")
CLASS_NAMES = ("class 0", "class 1")

INPUT_AXES = ("x0", "x1")
HIDDEN_AXES = ("h0, the output of hidden unit 0", "h1, the output of hidden unit 1")
UNIT_SQUARE = ((-0.06, 1.06), (-0.06, 1.06))  # with room for the points on its edges
