"""The playground's page."""

from collections.abc import Iterable

from ...drawing import ACTIVATIONS
from ..browser.playground import DATA_CHOICES, NETWORK_UNITS, PERCEPTRON_UNIT
from .digit_pad import NOTICE
from .shell import Page, markdown

# Each mark's classes in web/pages/playground.css, its shape, and the playground that shows it.
_DISC, _DASH = "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0", "M1 10h18"
_KEYS = {
    "class 0": ("class-0", _DISC, ""),
    "class 1": ("class-1", "M10 2l7.5 13h-15z", ""),
    "predicted wrongly": ("wrong", "M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0", ""),
    "boundary": ("boundary", _DASH, ""),
    "boundary before the update": ("before", _DASH, "perceptron"),
    "the update": ("arrow change", "M2 10h16m-6-4l6 4-6 4", "perceptron"),
    "hidden unit 0": ("unit-0", _DASH, "network"),
    "hidden unit 1": ("unit-1", _DASH, "network"),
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

- Move a hidden unit's sliders, or drag its dashed line, and watch [the grid](13_warped_grid.html)
  bend. Point at a place in input space to see where it lands.
- Drag [the output unit's line](17_output_line.html) in hidden space. It is straight there, and
  curved in input space. It can get every point right only if hidden space is separable.
- Choose XOR, press **Random weights** and **Train**. Some starts get stuck. The rings and the
  spirals need [more than two hidden units](22_wider_and_deeper.html), from any start.
""",
}
_KEYBOARD = (
    "With a keyboard: Tab to the picture, move its cursor with the arrow keys (with Shift for "
    "longer steps), and press Enter to tap there. The sliders move the lines."
)


def playground_page() -> Page:
    keys = "".join(
        f"<li{_only(only)}>{_mark(name)} {name}</li>" for name, (*_, only) in _KEYS.items()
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
<div class="stage">
<div class="spaces">
{_figure("perceptron", "plane", "Drag the line, the arrow or a point")}
{_figure("network", "inputs", "Input space")}
{_figure("network", "hidden", "Hidden space")}
</div>
<label class="larger"{_only("network")}><input type="checkbox" id="larger"> Larger pictures</label>
</div>
<div class="progress">{_progress()}</div>
<div class="controls">{_controls()}</div>
<div class="notes"><p id="pointer" class="faint"></p><ul class="keys">{keys}</ul></div>
</div>
<div class="help">
{"".join(f"<div{_only(model)}>{markdown(text)}</div>" for model, text in _HELP.items())}
<p id="keyboard" class="faint">{_KEYBOARD}</p>
</div>"""
    assets = ["playground.css", "playground.js"]
    return Page("playground", "Playground", body, assets, menu="Playground", full_width=True)


def _progress() -> str:
    def either(perceptron: str, network: str) -> str:
        return (
            f"<span{_only('perceptron')}>{perceptron}</span>"
            f"<span{_only('network')}>{network}</span>"
        )

    return f"""
<dl class="readouts" aria-live="polite">
<div><dt>Accuracy</dt><dd id="accuracy"></dd></div>
<div><dt>{either("The classes are", "Hidden space is")}</dt><dd id="verdict"></dd></div>
<div><dt>{either("Updates", "Epochs")}</dt><dd id="progress"></dd></div>
<div{_only("network")}><dt>Loss</dt><dd>
<svg id="losses" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
<path d=""/></svg><span id="loss"></span></dd></div>
</dl>
<div class="row actions">
<button id="train" class="primary">Train</button>
<button id="step">Step</button>
<button id="undo">Undo</button>
<button id="reset">Reset</button>
<button id="zero"{_only("perceptron")}>Zero weights</button>
<button id="randomise"{_only("network")}>Random weights</button>
<button id="copy">Copy link</button>
<span id="copied" class="faint" role="status"></span>
</div>
<div id="working" aria-live="polite"></div>"""


def _controls() -> str:
    [*hidden, output] = NETWORK_UNITS
    units = [
        _unit("network", f"Hidden unit {number}", names, "x", 20, f"of-{number}")
        for number, names in enumerate(hidden)
    ]
    rate = _slider("rate", "learning rate", "", 'min="0.05" max="2" step="0.05"')
    threshold = _slider("threshold", "threshold", "", 'min="0.01" max="0.99" step="0.01"')
    adds = [(c, _mark(f"class {c}") + f"class {c}") for c in (0, 1)]
    tools = "".join(
        f'<label><input type="radio" name="tool" value="{value}"{" checked" if value == 1 else ""}>'
        f"{words}</label>"
        for value, words in [*adds, ("remove", "remove")]
    )
    return f"""
<fieldset class="tools"><legend>Click or tap to add a point</legend>{tools}</fieldset>
<div class="choices">
{"".join(_select(model, "data", "Data", names) for model, names in DATA_CHOICES.items())}
{_select("perceptron", "bias", "Bias in training", ["learned", "fixed"])}
{_select("network", "activation", "Activation", ACTIVATIONS)}
</div>
{_unit("perceptron", "The perceptron", PERCEPTRON_UNIT, "x", 10, more=rate)}
{"".join(units)}
{_unit("network", "Output unit", output, "h", 20, more=threshold)}"""


def _only(model: str) -> str:
    """The attributes of a part that belongs to one playground, or none if it belongs to both."""
    return model and f' data-for="{model}"{" hidden" if model == "network" else ""}'


def _figure(model: str, name: str, caption: str) -> str:
    worked = 'role="application" tabindex="0" aria-describedby="keyboard"'
    role = 'role="img"' if name == "hidden" else worked
    label = "Hidden space" if name == "hidden" else "Input space"
    return (
        f"<figure{_only(model)}><figcaption>{caption}</figcaption>"
        f'<svg id="{name}" class="plot" {role} aria-label="{label}"></svg></figure>'
    )


def _mark(name: str) -> str:
    classes, shape, _ = _KEYS[name]
    return f'<svg class="key" aria-hidden="true"><path class="{classes}" d="{shape}"/></svg>'


def _select(model: str, setting: str, title: str, options: Iterable[str]) -> str:
    listed = "".join(f"<option>{option}</option>" for option in options)
    select = f'<select data-setting="{setting}" aria-label="{title}">{listed}</select>'
    return f"<label{_only(model)}>{title}{select}</label>"


def _unit(
    model: str,
    title: str,
    settings: Iterable[str],
    source: str,
    reach: int,
    look: str = "",
    more: str = "",
) -> str:
    limits = f'min="{-reach}" max="{reach}" step="0.1" data-reach="{reach}"'
    labels = [f"weight of {source}0", f"weight of {source}1", "bias"]
    sliders = "".join(_slider(s, label, f"{title}: ", limits) for s, label in zip(settings, labels))
    legend = f"<legend>{title}</legend>"
    return f'<fieldset class="{look}"{_only(model)}>{legend}{sliders}{more}</fieldset>'


def _slider(setting: str, label: str, owner: str, limits: str) -> str:
    shared = f'data-setting="{setting}" aria-label="{owner}{label}"'
    return (
        f'<div class="slider"><span>{label}</span><input type="range" {shared} {limits}>'
        f'<input type="number" step="any" {shared}></div>'
    )
