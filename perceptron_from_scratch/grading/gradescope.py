"""Building a Gradescope autograder, and being the program that runs inside it.

The autograder carries the package's source, and needs nothing but Python 3.10.
"""

import json
import os
import stat
import sys
from functools import partial
from pathlib import Path

from ..common import printable, write_file
from ..exercises import LIBRARY, Checker, parse_assignment
from .downloads import list_folder, zipped
from .marks import mark
from .scheme import Scheme, fresh_seed, rounded

VISIBILITIES = ("visible", "after_due_date", "after_published", "hidden")

_CARRIED = ("common", "exercises", "grading", "tables")  # and the textbook
_NOBODY = 65534  # the user who runs students' code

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
chmod go= "$root"  # students' code runs as another user, who must reach nothing in here
# A result exists from the start, whatever happens next.
echo '{{"score": 0, "output": "The autograder stopped early. Please tell your instructor."}}' \\
    > "$root/results/results.json"
cd "$root/source" && python3 -c 'from {LIBRARY.name}.grading import run_autograder
run_autograder()'
"""


def build_autograder(out: Path, scheme: Scheme, visibility: str) -> None:
    # Results show the seed, so unless one was stated, each submission draws its own.
    seed = scheme.seed if scheme.is_seed_stated else None
    settings = {"seed": seed, "points": scheme.scaled_to, "visibility": visibility}
    sources = [*LIBRARY.glob("*.py")]
    for folder in _CARRIED:
        sources += [*(LIBRARY / folder).rglob("*.py"), *(LIBRARY / folder).rglob("*.json")]
    programs = {"setup.sh": _SETUP, "run_autograder": _RUN}
    files: dict[str, str | bytes] = {
        **programs,
        "scheme.json": json.dumps(settings, indent=2),
        "assignment.json": scheme.assignment.to_json(),
        **{p.relative_to(LIBRARY.parent).as_posix(): p.read_bytes() for p in sorted(sources)},
    }
    write_file(out, zipped(files.items(), programs))


def _other_user() -> int | None:
    """Only root can become another, and that user must be able to import from Python's library."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return None
    folders = Path(os.__file__).resolve().parents
    if all(folder.stat().st_mode & stat.S_IXOTH for folder in folders):
        return _NOBODY
    print(f"Careful: students' code runs as root, as only root can reach {folders[0]}.")
    return None


def run_autograder() -> None:
    """Mark the submission. This runs in the folder where the zip was unpacked."""
    root = Path.cwd().parent
    settings = json.loads((root / "source" / "scheme.json").read_bytes())
    assignment = parse_assignment((root / "source" / "assignment.json").read_bytes())
    files = list_folder(root / "submission")
    seed = fresh_seed() if settings["seed"] is None else settings["seed"]
    scheme = Scheme(assignment, seed, settings["points"])
    with Checker(user=_other_user()) as checker:
        check = partial(checker.check, seed=scheme.seed, examples=assignment.examples)
        marked = mark(files, scheme, check)

    results = marked.results
    passed = sum(result.score for result in results)
    lines = [f"{passed} of {len(results)} passed (seed {scheme.seed}).", *marked.faults]
    lines += marked.doubts
    if settings["visibility"] != "visible":
        # This text may be shown at any time, so it says only what is wrong with the files.
        print(printable("\n".join(lines)))
        lines = ["Your work has been received. The results are held back.", *marked.faults]
    report = {
        "score": scheme.score(results),
        "output": printable("\n".join(lines + marked.notes)),
        "output_format": "text",
        "test_output_format": "text",
        "visibility": settings["visibility"],
        "tests": [
            {
                "name": result.name,
                "number": str(position),
                "score": rounded(scheme.earned(result)),
                "max_score": rounded(scheme.worth(result.name)),
                "status": "passed" if result.score else "failed",
                "output": printable(result.message),
                "visibility": settings["visibility"],
            }
            for position, result in enumerate(results, 1)
        ],
    }
    write_file(root / "results" / "results.json", json.dumps(report, indent=2), replace=True)
    if marked.identical:  # only instructors see what is printed
        print("Identical to the library's:", ", ".join(e.name for e in marked.identical))
