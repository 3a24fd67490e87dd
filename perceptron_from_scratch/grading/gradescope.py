"""Building a Gradescope autograder, and being the program that runs inside it.

The autograder carries the package's source, and needs nothing but Python 3.10.
"""

import json
import sys
import zipfile
from pathlib import Path

from ..exercises.catalogue import find_exercise
from ..exercises.source import LIBRARY
from .files import list_folder
from .marking import Scheme, mark

_SETUP = """\
#!/usr/bin/env bash
set -e
command -v python3 >/dev/null || { apt-get update && apt-get install -y python3; }
python3 -c 'import sys; sys.exit(0 if sys.version_info >= (3, 10) else "Python 3.10+ is needed")'
"""

_RUN = f"""\
#!/usr/bin/env bash
# This script runs from /autograder, or from /autograder/source where the zip is unpacked.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
mkdir -p "$root/results"
# A result exists from the start, whatever happens next.
echo '{{"score": 0, "output": "The autograder stopped early. Please tell your instructor."}}' \\
    > "$root/results/results.json"
cd "$root/source" && python3 -m {LIBRARY.name}.grading.gradescope "$root"
"""


def build_autograder(out: Path, scheme: Scheme) -> None:
    settings = {**scheme._asdict(), "exercises": [exercise.name for exercise in scheme.exercises]}
    out.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(out, "x") as archive:

        def add(name: str, content: str | bytes, mode: int = 0o644) -> None:
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the mode counts when this is built on Windows
            member.external_attr = (0o100000 | mode) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)

        add("setup.sh", _SETUP, 0o755)
        add("run_autograder", _RUN, 0o755)
        add("scheme.json", json.dumps(settings, indent=2))
        for path in sorted(LIBRARY.rglob("*.py")):
            if path.parent.name not in ("book", "chapters", "cli", "drawing"):
                add(path.relative_to(LIBRARY.parent).as_posix(), path.read_bytes())


def run_autograder(root: Path) -> None:
    settings = json.loads((root / "source" / "scheme.json").read_bytes())
    scheme = Scheme(**settings | {"exercises": list(map(find_exercise, settings["exercises"]))})
    results, notes = mark(list_folder(root / "submission"), scheme)
    passed, each = sum(result.score for result in results), scheme.points / len(results)
    report = {
        "score": scheme.score(passed),
        "output": "\n".join([f"{passed} of {len(results)} passed (seed {scheme.seed}).", *notes]),
        "output_format": "text",
        "test_output_format": "text",
        "tests": [
            {
                "name": result.name,
                "number": str(position),
                "score": each * result.score,
                "max_score": each,
                "status": "passed" if result.score else "failed",
                "output": result.message,
                "visibility": "visible",
            }
            for position, result in enumerate(results, 1)
        ],
    }
    (root / "results" / "results.json").write_text(json.dumps(report, indent=2), encoding="utf-8")


if __name__ == "__main__":
    run_autograder(Path(sys.argv[1]))
