"""Time the SVG painter in Pyodide: every figure of the book, and every one that moves.

python tests/benchmarks/figures.py [CHAPTER ...]

It needs Node, as building the site does. A figure's time is the processor's, for its `draw.` calls
and its SVG. What its chapter computes beforehand is left out, and so is the browser's painting.
"""

import inspect
import io
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from statistics import median

from perceptron_from_scratch import drawing

IN_NODE = """
const [root, chapters] = process.argv.slice(1);
const pyodide = await (await import("pyodide")).loadPyodide();
pyodide.mountNodeFS("/project", root);
globalThis.processorTime = () => process.cpuUsage().user / 1000;
pyodide.runPython(`
import runpy, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/project")
from js import processorTime
runpy.run_path("/project/tests/benchmarks/figures.py")["measure"](processorTime, ${chapters})
`);
"""
ROOT = Path(__file__).resolve().parents[2]


def measure(milliseconds, chapters):
    calls, pictures, stills = [], [], {}

    def timed(function):
        def call(*arguments, **options):
            start, before = milliseconds(), len(calls)
            result = function(*arguments, **options)
            calls[before:] = [milliseconds() - start]  # which covers the calls made inside it
            return result

        return call

    def ending(function):
        def end(*arguments, **options):
            function(*arguments, **options)
            timed(pictures[-1].svg)()
            stills[pictures[-1].name] = sum(calls)
            calls.clear()

        return end

    for name in drawing.__all__:
        if inspect.isfunction(function := getattr(drawing, name)):
            is_ending = name in ("show", "animate", "sliders")
            setattr(drawing, name, ending(timed(function)) if is_ending else timed(function))
    for path in sorted(ROOT.glob("chapters/[0-9]*.py")):
        if not chapters or int(path.name[:2]) in chapters:
            with drawing.painting_svg(pictures.append), redirect_stdout(io.StringIO()):
                exec(compile(path.read_bytes(), path, "exec"), {"__name__": "chapter"})
    slowest = max(stills, key=stills.get)
    print(f"{len(stills)} figures: median {median(stills.values()):.0f} ms,", end=" ")
    print(f"slowest {stills[slowest]:.0f} ms ({slowest})")

    random = Random(0)
    for picture in [picture for picture in pictures if picture.sliders or picture.frames]:
        calls.clear()
        for turn in range(30):
            values = [random.uniform(slider.low, slider.high) for slider in picture.sliders]
            timed(picture.svg)(values or [turn % picture.frames])
        print(f"{picture.name:28}{1000 / median(calls):4.0f} redraws a second")


if __name__ == "__main__":
    import subprocess

    from perceptron_from_scratch.site.node import installed_tools

    with installed_tools() as tools:
        chosen = json.dumps(list(map(int, sys.argv[1:])))
        subprocess.run(["node", "--input-type=module", "-e", IN_NODE, ROOT, chosen], cwd=tools)
