"""The playground's page. Every control is here from the start, and hidden until it is of use."""

from collections.abc import Iterable

from ...drawing import ACTIVATIONS
from ..browser.playground import (
    DATA_CHOICES,
    LARGEST_FILE,
    MOST_LAYERS,
    MOST_POINTS,
    MOST_UNITS,
    NO_POINTS,
    PERCEPTRON_UNIT,
    TABLE,
)
from .digit_pad import NOTICE
from .shell import Page, markdown

# Each mark's classes in web/playground/pictures.css, its shape, and the playground that shows it.
_DISC, _DASH = "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0", "M1 10h18"
_KEYS = {
    "class 0": ("class-0", _DISC, ""),
    "class 1": ("class-1", "M10 2l7.5 13h-15z", ""),
    "predicted wrongly": ("wrong", "M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0", ""),
    "boundary": ("boundary", _DASH, ""),
    "boundary before the update": ("before", _DASH, "perceptron"),
    "the update": ("arrow change", "M2 10h16m-6-4l6 4-6 4", "perceptron"),
    "the chosen unit's line": ("chosen-line", _DASH, "network"),
    "other units' lines": ("other-lines", _DASH, "network"),
    "lines of fixed x0": ("fixed-0", "M5 2v16M10 2v16M15 2v16", "network"),
    "lines of fixed x1": ("fixed-1", "M2 5h16M2 10h16M2 15h16", "network"),
    "in both classes' hulls": ("overlap", "M5 5l10 10m0-10l-10 10", ""),
}

_HELP = {
    "perceptron": """
## Things to try

- Drag the line, and only the bias changes. Drag a square to turn it. Drag the tip of **w**, and
  the line stays at a right angle to it.
- Press **Zero weights**, and then **Step** through the updates of
  [the learning rule](08_learning_rule.html). **Undo** steps back.
- Add a point, or drag one, until the classes are not separable. Then
  [training never ends](10_xor.html).
""",
    "network": """
## Things to try

- Choose a unit in the diagram, move its sliders or drag its dashed line, and watch
  [the grid](13_warped_grid.html) bend. Point at a place in input space to see where it lands.
- Drag [the output unit's line](17_output_line.html) in hidden space. It is straight there, and
  curved in input space. It can get every point right only if hidden space is separable.
- Choose XOR, press **Random weights** and **Train**. Some starts get stuck.
- The rings need [a third unit](22_wider_and_deeper.html). For the spirals, try
  [tanh](26_tanh_and_relu.html) and two layers of eight. A wide layer can be separable though no
  two of its units are, so look along several pairs.
- Train many units on a few noisy points, and watch [the two curves part](27_overfitting.html).
""",
}
_KEYBOARD = (
    "With a keyboard: Tab to the picture, move its cursor with the arrow keys (with Shift for "
    "longer steps), and press Enter to tap there. The arrow keys also choose a unit in the "
    "diagram, and the sliders move the lines."
)


def playground_page() -> Page:
    keys = "".join(
        f"<li{_only(only)}>{_mark(name)} {name}<span></span></li>"
        for name, (*_, only) in _KEYS.items()
    )
    body = f"""
<div class="row heading">
<h1>Playground</h1>
<nav class="tabs" aria-label="Playgrounds">
<a id="to-perceptron" href="#model=perceptron">One perceptron</a>
<a id="to-network" href="#model=network">A network</a>
</nav>
</div>
{NOTICE}
<div class="play" inert>
<div class="watching">
<div class="spaces">{_pictures()}</div>
<div class="progress">{_progress()}</div>
<div class="notes"><p id="axes" class="faint"></p><ul class="keys">{keys}</ul></div>
</div>
<div class="controls">{_controls()}{_more()}</div>
</div>
<div class="help">
{"".join(f"<div{_only(model)}>{markdown(text)}</div>" for model, text in _HELP.items())}
<p id="keyboard" class="faint">{_KEYBOARD}</p>
</div>"""
    assets, data = ["playground.css", "playground.js"], {"name": TABLE, "largest": LARGEST_FILE}
    return Page("playground", "Playground", body, assets, data, "Playground", full_width=True)


def _pictures() -> str:
    worked = (
        'class="plot" role="application" tabindex="0" aria-describedby="keyboard" '
        'aria-label="Input space"'
    )
    hidden = "".join(
        f'<figure class="layer" id="layer-{n}"{" hidden" if n > 1 else ""}>'
        "<figcaption>Hidden space</figcaption>"
        f'<svg id="space-{n}" class="plot" role="img" tabindex="-1" '
        f'aria-label="The space of layer {n}"></svg>'
        '<p class="found"></p>'
        f'<div class="along" hidden><label>→<select aria-label="Layer {n}: across"></select>'
        f'</label><label>↑<select aria-label="Layer {n}: up"></select></label></div></figure>'
        for n in range(1, MOST_LAYERS + 1)
    )
    return f"""
<figure{_only("perceptron")}><figcaption>Drag the line, the arrow or a point</figcaption>
<svg id="plane" {worked}></svg></figure>
<div class="layers"{_only("network")}>
<figure><figcaption>Input space</figcaption><svg id="space-0" {worked}></svg></figure>{hidden}
</div>"""


def _progress() -> str:
    def either(perceptron: str, network: str) -> str:
        return (
            f"<span{_only('perceptron')}>{perceptron}</span>"
            f"<span{_only('network')}>{network}</span>"
        )

    curves = "".join(
        f'<figure><figcaption>{title}</figcaption><svg id="{name}" role="img" '
        f'aria-label="{title}, epoch by epoch"></svg></figure>'
        for name, title in [("losses", "Loss"), ("accuracies", "Accuracy")]
    )
    return f"""
<div class="row actions">
<button id="train" class="primary">Train</button>
<button id="step">Step</button>
<button id="undo">Undo</button>
<button id="reset">Reset</button>
<button id="zero"{_only("perceptron")}>Zero weights</button>
<button id="randomise"{_only("network")}>Random weights</button>
<button id="copy">Copy link</button>
<label id="larger"{_only("network")}><input type="checkbox"> Larger pictures</label>
<span id="copied" class="faint" role="status"></span>
</div>
<p id="message" class="bad" role="alert"></p>
<p id="pointer" class="faint" aria-live="polite"></p>
<dl class="readouts" aria-live="polite">
<div><dt>Accuracy</dt><dd id="accuracy"></dd></div>
<div hidden><dt>On fresh points</dt><dd id="fresh"></dd></div>
<div><dt>{either("The classes are", "First separable in")}</dt><dd id="verdict"></dd></div>
<div class="short"><dt>{either("Updates", "Epochs")}</dt><dd id="progress"></dd></div>
<div class="short"{_only("network")}><dt>Loss</dt><dd id="loss"></dd></div>
</dl>
<div id="working" aria-live="polite"></div>
<div id="curves" hidden>{curves}<ul class="keys">
<li>{_key("on-training", _DASH)} training points</li>
<li id="fresh-key">{_key("on-fresh", _DASH)} fresh points, never trained on</li></ul></div>"""


def _controls() -> str:
    adds = [(c, _mark(f"class {c}") + f"class {c}") for c in (0, 1)]
    tools = "".join(
        f'<label><input type="radio" name="tool" value="{value}">{words}</label>'
        for value, words in [("follow", "follow"), *adds, ("remove", "remove")]
    )
    labels = ["weight of x0", "weight of x1", "bias"]
    perceptron = "".join(_weight(*each, 10) for each in zip(PERCEPTRON_UNIT, labels))
    return f"""
<fieldset class="tools"><legend>Click or tap to follow or add a point</legend>{tools}</fieldset>
<div class="choices">
{"".join(_select(model, "data", "Data", names) for model, names in DATA_CHOICES.items())}
{_select("perceptron", "bias", "Bias in training", ["learned", "fixed"])}
{_select("network", "activation", "Activation", ACTIVATIONS)}
</div>
<fieldset{_only("perceptron")}><legend>The perceptron</legend>{perceptron}
{_slider("rate", "learning rate", 0.05, 2, 0.05)}</fieldset>
<div{_only("network")}>{_diagram()}</div>
<fieldset id="unit"{_only("network")}><legend>Hidden unit 0</legend><p id="formula"></p>
{_weight("", "weight", 20) * MOST_UNITS}{_weight("", "bias", 20)}
{_slider("threshold", "threshold", 0.01, 0.99, 0.01)}</fieldset>"""


def _diagram() -> str:
    def column(heading: str, nodes: Iterable[str], more: str = "") -> str:
        return f'<div class="column"{more}>{heading}<div class="nodes">{"".join(nodes)}</div></div>'

    def unit(name: str, label: str, is_hidden: bool = False) -> str:
        choice = f'<input type="radio" name="unit" value="{name}" aria-label="{label}">'
        return (
            f'<label class="node"{" hidden" if is_hidden else ""}>{choice}<canvas></canvas></label>'
        )

    layers = [
        column(
            _stepper("narrow", "widen", f"a unit (layer {n + 1})", "", n),
            (unit(f"{n}.{i}", f"Layer {n + 1}, unit {i}", i > 1) for i in range(MOST_UNITS)),
            " hidden" if n else "",
        )
        for n in range(MOST_LAYERS)
    ]
    features = (f'<span class="node feature-{i}">x{i}</span>' for i in (0, 1))
    count = '<span id="depth">1 hidden layer</span>'
    return f"""
<div class="row depth"><b>The network</b>{_stepper("flatten", "deepen", "a layer", count)}</div>
<div id="diagram" role="group" aria-label="Choose a unit"><svg aria-hidden="true"></svg>
{column("<span>in</span>", features)}{"".join(layers)}
{column("<span>out</span>", [unit("output", "Output unit")])}</div>
<ul class="keys"><li>{_key("positive", _DASH)} weight &gt; 0</li>
<li>{_key("negative", _DASH)} &lt; 0</li><li>thick: large</li></ul>"""


def _stepper(less: str, more: str, what: str, between: str, layer: int | None = None) -> str:
    def button(action: str, verb: str, sign: str) -> str:
        where = "" if layer is None else f' data-layer="{layer}"'
        names = f'aria-label="{verb} {what}" title="{verb} {what}"'
        return f'<button data-action="{action}"{where} {names}>{sign}</button>'

    buttons = button(less, "Remove", "−") + between + button(more, "Add", "+")
    return f'<span class="stepper">{buttons}</span>'


def _more() -> str:
    menus = "".join(
        f'<label>{name}<select data-menu="{name}" aria-label="Table: {name}"></select></label>'
        for name in ["label", "class 0", "class 1", "x0", "x1"]
    )
    return f"""
<details{_only("network")}><summary>Rate, seeds, points and noise</summary>
{_slider("rate", "learning rate", 0.01, 3, 0.01)}
{_slider("seed", "weights' seed", 0, 50, 1)}
{_slider("points", "points", 10, MOST_POINTS, 10)}
{_slider("noise", "noise", 0, 0.5, 0.01)}
{_slider("draw", "points' seed", 0, 50, 1)}
<p id="fixed-data" class="faint">For points and noise, choose moons, rings or spirals.</p>
<label id="fresh-tick"><input type="checkbox"> Show the fresh points</label>
</details>
<details id="table"><summary>Your own table</summary>
<p class="faint">It never leaves this browser, and a link holds none of its rows. A large one is
sampled. Options in its messages, such as --ignore, are those of <code>perceptron train</code>.</p>
<label>Choose a CSV file<input type="file" id="file"></label>
<label>Or paste its text<textarea id="pasted" rows="3" wrap="off"></textarea></label>
<div class="choices" hidden>{menus}</div>
<p id="table-notes" role="status"></p>
</details>
<details><summary>Take it with you</summary>
<div class="row actions"><button id="python">Copy as Python</button>
<button id="download">Download the model</button></div>
<p id="taken" class="faint" role="status"></p>
<textarea id="script" aria-label="The script" rows="8" wrap="off" readonly hidden></textarea>
</details>"""


def _only(model: str) -> str:
    """The attributes of a part that belongs to one playground, or none if it belongs to both."""
    return model and f' data-for="{model}"{" hidden" if model == "network" else ""}'


def _mark(name: str) -> str:
    return _key(*_KEYS[name][:2])


def _key(classes: str, shape: str) -> str:
    return f'<svg class="key" aria-hidden="true"><path class="{classes}" d="{shape}"/></svg>'


def _select(model: str, setting: str, title: str, options: Iterable[str]) -> str:
    listed = "".join(
        f'<option value="{option}">{"your own points" if option == NO_POINTS else option}</option>'
        for option in options
    )
    select = f'<select data-setting="{setting}" aria-label="{title}">{listed}</select>'
    return f"<label{_only(model)}>{title}{select}</label>"


def _weight(setting: str, label: str, reach: int) -> str:
    return _slider(setting, label, -reach, reach, 0.1, f' data-reach="{reach}"')


def _slider(setting: str, label: str, low: float, high: float, step: float, more: str = "") -> str:
    shared = f'data-setting="{setting}" aria-label="{label}"'
    return (
        f'<div class="slider"><span>{label}</span>'
        f'<input type="range" {shared} min="{low}" max="{high}" step="{step}"{more}>'
        f'<input type="number" step="any" {shared}></div>'
    )
