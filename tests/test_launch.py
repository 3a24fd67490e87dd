import shutil
import subprocess
import sys
from pathlib import Path


def test_an_environment_whose_python_is_gone_says_what_to_delete(tmp_path):
    project = Path(__file__).parent.parent
    for name in ("launch.py", "setup.cfg"):
        shutil.copy(project / name, tmp_path)
    (tmp_path / ".venv").mkdir()
    shutil.copy(project / "setup.cfg", tmp_path / ".venv" / "installed-setup.cfg")
    done = subprocess.run([sys.executable, tmp_path / "launch.py"], capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert ".venv" in done.stderr and "Delete that folder" in done.stderr
