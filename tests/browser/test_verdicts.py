"""The checker says in a browser what it says in a terminal."""

import json
import re

from course.beginner import BEGINNER
from course.editors import editor, on_a_site
from course.slips import SLIPS

from browser.rounding import agree
from perceptron_from_scratch.site.browser import work

# These recurse by way of C, which uses up the browser's own stack as well as Python's.
RECURSIONS = [
    ("Vector.__add__", "return self + other"),
    ("Matrix.__matmul__", "return self @ other"),
    ("Vector.norm", "return sum(map(Vector.norm, [self]))"),
]

START = """async () => {
    window.worker = new Worker('assets/worker.js', {type: 'module'});
    window.reply = () => new Promise(resolve => worker.onmessage = ({data}) => resolve(data.value));
    await reply();
}"""
# Explaining stops after so much processor time. A browser knows only the time on the clock, so on
# a busy machine it would say less. The worker's clocks are made to run slow. First they jump an
# hour, as a page may be left open between two checks.
SLOW_CLOCKS = """() => [performance, Date].forEach(clock => {
    const now = clock.now.bind(clock), start = now();
    clock.now = () => start + 3600000 + Math.floor((now() - start) / 20);
})"""
CHECK_ALL = """async calls => {
    const replies = [];
    for (const values of calls) {
        worker.postMessage({name: 'work.check', values});
        replies.push(await reply());
    }
    return replies;
}"""


def ours(verdict):
    """Python's own words change with its version, as does the line on which the stack runs out."""
    text = re.sub(r".*(?=\nEndless recursion)|(?<=Error): .*", "", verdict["message"])
    return f"{verdict['status']}: {text}"


def test_right_and_wrong_code_gets_the_same_verdicts(visit, monkeypatch, tmp_path):
    on_a_site(monkeypatch, tmp_path)
    calls = []
    for name, body in [*BEGINNER.items(), *((n, b) for (n, _), b in SLIPS.items()), *RECURSIONS]:
        calls.append([{"exercises": {name: editor(name, body)}, "files": {}}, name])
    page, different = visit("index.html"), []
    with page.expect_worker() as started:
        page.evaluate(START)
    page.evaluate(CHECK_ALL, calls[:1])
    started.value.evaluate(SLOW_CLOCKS)
    for call, there in zip(calls, page.evaluate(CHECK_ALL, calls), strict=True):
        here = work.check(*call)
        assert isinstance(there, dict), (call, there)
        if not agree(ours(there), ours(here)):
            different.append((there, here))
    assert not different, json.dumps(different, indent=1)
