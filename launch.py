"""Run the project from a fresh clone, with nothing but Python installed.

    python launch.py run all     any `perceptron` command
    python launch.py test        the tests

The first run installs the project, with matplotlib and pytest, into .venv beside this file.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def starts() -> bool:
    """Does the environment's Python run? It is only a pointer to the one that made it."""
    try:
        return subprocess.run([PYTHON, "-S", "-c", ""], capture_output=True).returncode == 0
    except OSError:
        return False


def install() -> None:
    """Install, unless that was done since the project's settings last changed."""
    settings, installed = (ROOT / "setup.cfg").read_bytes(), VENV / "installed-setup.cfg"
    if VENV.exists() and not starts():
        sys.exit(
            f"The Python that {VENV} was made with is gone or broken. "
            "Delete that folder, and run this command again to rebuild it."
        )
    if installed.exists() and installed.read_bytes() == settings:
        return
    print(f"Installing into {VENV}. This happens once, and may take a minute.", file=sys.stderr)
    create = [sys.executable, "-m", "venv", str(VENV)]
    fill = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", str(ROOT)]
    for command in (create, fill):
        if subprocess.call(command, stdout=sys.stderr) != 0:
            sys.exit("The installation failed. The reason is printed above.")
    installed.write_bytes(settings)


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < (3, 10):  # noqa: UP036
        sys.exit(f"This project needs Python 3.10 or newer, and this is {sys.version.split()[0]}.")
    install()
    if arguments[:1] == ["test"]:
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    with subprocess.Popen([PYTHON, "-m", "perceptron_from_scratch", *arguments]) as command:
        while True:
            try:
                return command.wait()
            except KeyboardInterrupt:
                pass  # the command gets the Ctrl-C too, and may have results to save


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
