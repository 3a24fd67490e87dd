"""In a browser: the wait for a first result, a figure's redraw, and chapter 15's sliders.

python tests/benchmarks/live_figures.py SITE [EARLIER_SITE]

With an earlier release's site, the two take turns at the first Run, each with an empty cache.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent))

from browser.driving import chromium, serving

from perceptron_from_scratch.book import all_chapters, find_chapter

TURNS = 5
LAST_CHAPTER = 19  # later cells train networks, which would swamp the drawing

# Milliseconds from the press to "Done.", which comes once the figures are on the page.
RUN = """cell => new Promise((resolve, reject) => {
    const status = cell.querySelector('.status'), start = performance.now();
    new MutationObserver(() => {
        if (status.textContent === 'Done.') resolve(performance.now() - start);
        else if (!status.textContent) reject(cell.querySelector('.error').textContent);
    }).observe(status, {childList: true});
    cell.querySelector('.controls button').click();
})"""

# New pictures a second, while the first slider moves at every frame of the screen.
SLIDE = """async figure => {
    const slider = figure.querySelector('input'), start = performance.now();
    let pictures = 0;
    new MutationObserver(() => pictures++)
        .observe(figure.querySelector('.picture'), {childList: true});
    for (let now = start; now < start + 4000; now = await new Promise(requestAnimationFrame)) {
        const part = (1 + Math.sin(now / 300)) / 2;
        slider.value = slider.min * (1 - part) + slider.max * part;
        slider.dispatchEvent(new Event('input'));
    }
    return 1000 * pictures / (performance.now() - start);
}"""


def first_run(browser, address):
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(f"{address}{find_chapter('1').name}.html")
        return page.locator(".cell").first.evaluate(RUN) / 1000


def redraws(page, address):
    """Each figure's time: its cell's second Run, mathematics and all."""
    for chapter in all_chapters()[:LAST_CHAPTER]:
        page.goto(f"{address}{chapter.name}.html")
        for cell in page.locator("main > .cell:has(figure)").all():
            cell.evaluate(RUN)
            count = cell.locator("figure").count()
            yield from [cell.evaluate(RUN) / count] * count


def slider_rates(page, address):
    page.goto(f"{address}{find_chapter('15').name}.html")
    for cell in page.locator("main > .cell:has(.sliders)").all():
        cell.evaluate(RUN)
        cell.locator(".sliders").scroll_into_view_if_needed()
        yield cell.locator("figure:has(.sliders)").evaluate(SLIDE)


def main(sites):
    with ExitStack() as stack:
        addresses = [stack.enter_context(serving(site)) for site in sites]
        browser = stack.enter_context(chromium())
        turns = [[first_run(browser, address) for address in addresses] for _ in range(TURNS)]
        print(f"A first Run: median {median(turn[0] for turn in turns):.1f} s")
        if sites[1:]:
            ratio = median(ours / earlier for ours, earlier in turns)
            print(f"That is {ratio:.2f} of the earlier site's (aim: 0.5)")
        page = browser.new_page(reduced_motion="reduce")
        rates = ", ".join(f"{rate:.0f}" for rate in slider_rates(page, addresses[0]))
        print(f"Chapter 15's sliders: {rates} redraws a second (target: 15)")
        times = list(redraws(page, addresses[0]))
    print(
        f"{len(times)} figures: median {median(times):.0f} ms (target: 150), most {max(times):.0f}"
    )


if __name__ == "__main__":
    main([Path(folder).resolve() for folder in sys.argv[1:3]])
