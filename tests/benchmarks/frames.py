"""The playground's frames a second, in Chromium. The target is 20.

    python tests/benchmarks/frames.py SITE

A frame counts when the screen is refreshed with a picture that has changed. A drag is one move
at each refresh, sent from within the page, so 60 is the most that there can be.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from browser.driving import chromium, serving
from browser.hands import pixels

TARGET, SECONDS = 20, 4
RANDOM = "model=network&w00=1.3&w01=1.4&b0=-1.1&w10=0.1&w11=-0.8&v0=-2&v1=-2&c=2"
CROWD = "_".join(f"{i % 20 / 5 - 2:.1f},{i // 20 / 3 - 1.5:.1f},{i % 3 % 2}" for i in range(200))
CASES = {
    "perceptron, 110 leaves, dragging the line": ("data=110+leaves&w0=0&w1=2&b=0", "drag"),
    "network, 20 points, moving a slider": ("model=network", "slide"),
    "network, spirals, moving a slider": ("model=network&data=spirals", "slide"),
    "network, XOR, training": (f"{RANDOM}&data=XOR", "train"),
    "network, moons, training": (f"{RANDOM}&data=moons", "train"),
    "network, rings, training with tanh": (f"{RANDOM}&data=rings&activation=tanh", "train"),
    "network, 300 points (the most), training": (f"{RANDOM}&data=moons&added={CROWD}", "train"),
}
COUNT = """async ([how, seconds, x, y]) => {
  const picture = document.querySelector(how === "drag" ? "#plane" : "#hidden");
  const slider = document.querySelector("[type=range][data-setting=w00]");
  let [frames, changed, start] = [0, false, performance.now()];
  const watcher = new MutationObserver(() => (changed = true));
  watcher.observe(picture, { subtree: true, attributeFilter: ["d"] });
  for (let tick = 0; performance.now() - start < 1000 * seconds; tick++) {
    const swing = Math.abs((tick % 100) - 50) - 25;
    const move = { pointerId: 1, clientX: x, clientY: y + 4 * swing };
    if (how === "drag") picture.dispatchEvent(new PointerEvent("pointermove", move));
    if (how === "slide") slider.value = 8 + swing / 5;
    if (how === "slide") slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    frames += changed;
    changed = false;
  }
  return (1000 * frames) / (performance.now() - start);
}"""


def frames_a_second(page, how):
    pixel = (0, 0)
    if how == "drag":
        [pixel] = pixels(page, "#plane", (-6, 6), (-2, 0))
        page.mouse.move(*pixel)
        page.mouse.down()
    elif how == "train":
        page.click("#train")
    rate = page.evaluate(COUNT, [how, SECONDS, *pixel])
    page.mouse.up()
    return rate


def main(site):
    rates = []
    with serving(site) as address, chromium() as browser:
        for name, (link, how) in CASES.items():
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.goto(f"{address}playground.html#{link}")
            page.wait_for_selector(".play:not([inert])", timeout=120_000)
            rates.append(frames_a_second(page, how))
            print(f"{rates[-1]:5.1f} frames a second: {name}", flush=True)
            page.close()
    print(f"The slowest is {min(rates):.1f}, against a target of {TARGET}.")
    return min(rates) < TARGET


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
