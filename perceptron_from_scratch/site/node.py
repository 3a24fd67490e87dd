"""The part of a build that needs Node. It works on a scratch copy of web/."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..common import InputError

WEB = Path(__file__).with_name("web")
NODE_VERSION = 20


@contextmanager
def installed_tools() -> Iterator[Path]:
    """A copy of web/, with exactly the packages that its lock file names."""
    version = _run(WEB, "node", "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < NODE_VERSION:
        raise InputError(f"Building the site needs Node {NODE_VERSION} or newer, not {version}.")
    with TemporaryDirectory() as scratch:
        tools = Path(scratch, "web")
        for name, path in web_files().items():
            (tools / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, tools / name)
        _run(tools, "npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--prefer-offline")
        yield tools


def web_files() -> dict[Path, Path]:
    paths = [*WEB.glob("*.json"), *WEB.glob("*/*.*")]
    names = {path.relative_to(WEB): path for path in sorted(paths)}
    return {name: path for name, path in names.items() if name.parts[0] != "node_modules"}


def bundle(tools: Path, site: Path) -> None:
    _run(tools, "node", "tools/build.js", str(site.resolve()))


def _run(folder: Path, program: str, *arguments: str) -> str:
    if not (path := shutil.which(program)):
        raise InputError(
            f"Building the site needs Node {NODE_VERSION} or newer, with npm, and {program} was "
            "not found. Both come from nodejs.org. Nothing else in this project needs them."
        )
    done = subprocess.run(
        [path, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise InputError(f"`{program} {arguments[0]}` failed:\n{done.stderr.strip()[-2000:]}")
    return done.stdout
