"""The playground's frames a second, and its times to train, in Chromium.

    python tests/benchmarks/frames.py SITE

A frame counts when the screen is refreshed with a picture that has changed. A drag is one move
at each refresh, sent from within the page, so 60 is the most that there can be. On a busy machine
the processor's time is the better guide: that of the page's own thread, which answers the
controls, and that of the rest of its process, which is mostly Python.
"""

import os
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from browser.driving import chromium, serving
from browser.hands import pixels

from perceptron_from_scratch.site.pages.playground_links import links

SECONDS, SECONDS_TO_TRAIN = 4, 30
SMALL = "model=network&hidden=2&seed=1"
DEEP = "model=network&data=spirals&activation=tanh"
CASES = {  # the link, what is done, and the target
    "perceptron, 110 leaves, dragging the line": ("data=110+leaves&w0=0&w1=2&b=0", "drag", 20),
    "2-2-1, 20 points, moving a slider": ("model=network", "slide", 20),
    "2-2-1, spirals, moving a slider": ("model=network&data=spirals", "slide", 20),
    "2-2-1, XOR, training": (f"{SMALL}&data=XOR", "train", 20),
    "2-2-1, moons, training": (f"{SMALL}&data=moons", "train", 20),
    "2-2-1, 300 points (the most), training": (f"{SMALL}&data=moons&points=300", "train", 20),
    "2-8-8-1, 200 points, training": (f"{DEEP}&hidden=8,8&points=200", "train", 8),
    "2-8-8-8-1, 300 points, moving a slider": (f"{DEEP}&hidden=8,8,8&points=300", "slide", 0),
}
FRESH_PERCENTS = {"rings": 97, "spirals": 90}
COUNT = """async ([how, seconds, x, y]) => {
  const picture = document.querySelector(how === "drag" ? "#plane" : "#space-1");
  const slider = document.querySelector("#unit [type=range]");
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
  return [frames, (performance.now() - start) / 1000];
}"""


def opened(browser, address):
    """The page, and a clock of the processor's seconds: for its own thread, and for the rest."""
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(300_000)
    page.goto(address)
    page.wait_for_selector(".play:not([inert])")
    protocol = page.context.new_cdp_session(page)
    protocol.send("Performance.enable")

    def clock():
        found = {m["name"]: m["value"] for m in protocol.send("Performance.getMetrics")["metrics"]}
        return found["ThreadTime"], found["ProcessTime"] - found["ThreadTime"]

    return page, clock


def holds_its_frames(browser, address, name):
    link, how, target = CASES[name]
    page, clock = opened(browser, f"{address}playground.html#{link}")
    pixel = (0, 0)
    if how == "drag":
        [pixel] = pixels(page, "#plane", (-6, 6), (-2, 0))
        page.mouse.move(*pixel)
        page.mouse.down()
    elif how == "train":
        page.click("#train")
    before = clock()
    frames, seconds = page.evaluate(COUNT, [how, SECONDS, *pixel])
    own, rest = (1000 * (now - then) / max(1, frames) for now, then in zip(clock(), before))
    page.close()
    print(
        f"{frames / seconds:5.1f} a second (target {target:2}), {own:3.0f} + {rest:3.0f} ms: {name}"
    )
    return frames / seconds >= target


def learns_in_time(browser, address, data):
    [link] = [link for words, link in links(22) if words.startswith(f"Learn the {data}")]
    page, clock = opened(browser, address + link)
    start, before = time.perf_counter(), clock()
    page.click("#train")
    reached = "goal => parseInt(document.querySelector('#fresh').textContent) >= goal"
    page.wait_for_function(reached, arg=FRESH_PERCENTS[data], polling=50)
    seconds, used = time.perf_counter() - start, sum(clock()) - sum(before)
    page.close()
    print(f"{data}: {FRESH_PERCENTS[data]}% in {seconds:.1f} s ({used:.1f} s of processor)")
    return seconds <= SECONDS_TO_TRAIN


def main(site):
    with serving(site) as address, chromium() as browser:
        met = [holds_its_frames(browser, address, name) for name in CASES]
        met += [learns_in_time(browser, address, data) for data in FRESH_PERCENTS]
    load = f" The load was {os.getloadavg()[0]:.1f}." if hasattr(os, "getloadavg") else ""
    print(f"{sum(met)} of {len(met)} met their targets.{load}")
    return not all(met)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
