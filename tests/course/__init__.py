"""Make-believe learners, for testing the checker and the grader."""

from perceptron_from_scratch.exercises.catalogue import TEXTBOOK, find_exercise
from perceptron_from_scratch.exercises.source import LIBRARY, with_body


def reference_files():
    return {f"{m}.py": (LIBRARY / f"{m}.py").read_text(encoding="utf-8") for m in TEXTBOOK}


def files_with(bodies, files=None):
    """The library's files, or the ones given, with these exercises' bodies replaced."""
    files = dict(files or reference_files())
    for name, body in bodies.items():
        file = f"{find_exercise(name).module}.py"
        files[file] = with_body(files[file], name, body)
    return files


def write_tree(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def save(workspace, files):
    write_tree(workspace / "my_perceptron", files)
    return workspace
