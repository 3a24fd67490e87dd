"""The page on which a reader draws a digit."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ...tables import save_model
from .digit_network import trained_network
from .shell import Page, markdown

NOTICE = """\
<div class="notice">
<span id="starting" role="status">Starting Python. This takes a few seconds.</span>
<noscript>This page needs JavaScript.</noscript>
<span id="fault" class="bad" role="alert"></span>
<button id="again" hidden>Try again</button>
</div>"""

_HOW = """
## How it is read

Your drawing is made to look like the digits of [chapter 28](28_digits.html). It is stood upright,
scaled to the height of a 32 x 32 box, centred, and gone over with a thick pen. Counting the inked
dots in each 4 x 4 block gives 64 numbers, from 0 to 16. They are all that the network sees.

The network has 64 inputs, 32 ReLU hidden units and 10 outputs, which
[softmax](25_softmax.html) turns into probabilities. It learned from the data set's 1,797 digits,
and from made-up ones in other styles, since the 13 writers nearly all cross their 7s and hook
their 9s. The digits are E. Alpaydin and C. Kaynak's *Optical Recognition of Handwritten Digits*
(UCI Machine Learning Repository, CC BY 4.0).

Try a letter, or a face. The probabilities must add up to 1, so the network has no way to say
"none of these", and it can be sure and wrong.
"""


def digit_page() -> Page:
    with TemporaryDirectory() as folder:
        save_model(trained_network(), path := Path(folder, "digits.json"))
        network = path.read_text(encoding="utf-8")
    blocks = "".join(
        f'<rect x="{x}" y="{y}" width="1" height="1" fill-opacity="0"/>'
        for y in range(8)
        for x in range(8)
    )
    classes = "".join(
        f'<li><span>{digit}</span><span class="bar"></span><span class="percent"></span></li>'
        for digit in range(10)
    )
    body = f"""
<h1>Draw a digit</h1>
{NOTICE}
<div class="digits">
<div class="drawing">
<figure><figcaption>Draw here, at any size</figcaption>
<svg id="pad" class="plot" role="application" tabindex="0" aria-label="Drawing pad"
aria-describedby="keyboard"></svg></figure>
<div class="row">
<button id="clear" class="primary">Clear</button>
<button id="undo">Undo</button>
<button id="example">Draw one for me</button>
</div>
</div>
<figure><figcaption>What it sees</figcaption>
<svg id="picture" class="plot" viewBox="0 0 8 8" role="img"
aria-label="The drawing as 8 by 8 blocks of ink">{blocks}</svg></figure>
<figure id="reading" aria-live="polite"><figcaption>What it reads</figcaption>
<span id="digit">?</span><p id="words" class="faint"></p></figure>
<figure class="probabilities"><figcaption>Each class's probability</figcaption>
<ul id="classes">{classes}</ul></figure>
</div>
{markdown(_HOW)}
<p id="keyboard" class="faint">With a keyboard: Tab to the pad, move with the arrow keys (with Shift
for longer steps), and press Enter to put the pen down or to lift it.</p>"""
    assets = ["digit.css", "digit.js"]
    return Page("digit", "Draw a digit", body, assets, data=network, menu="Draw a digit")
