"""The one way to write a file or a folder: it appears whole, or not at all."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

DRAFT = ".draft-"  # begins a draft's folder, which outlives only a process that was killed


@contextmanager
def drafted(path: Path, *, replace: bool = False, remove: Collection[str] = ()) -> Iterator[Path]:
    """Gives a path at which to make a file or a folder. As the block ends, it becomes `path`.

    A folder's files join those that are there already. To meet one of the same name is a
    FileExistsError unless `replace` is given, and then it keeps its permissions. `remove` names
    files in the folder that are to go. After any error, or Ctrl-C, all is as it was, and an
    OSError names the file that the user asked for.
    """
    target = Path(os.path.realpath(path))
    if not replace and os.path.lexists(path) and not path.is_dir():
        raise _exists(path)
    # The draft is in the nearest folder that exists, so that to publish it is only to rename it.
    home = next(folder for folder in (target, *target.parents) if folder.is_dir())
    stage = home / f"{DRAFT}{os.urandom(4).hex()}"
    draft = stage / "new" / target.relative_to(home)
    try:
        (draft if target == home else draft.parent).mkdir(parents=True)
        yield draft
        with ExitStack() as undo:
            for name in remove:
                _keep_a_copy(target / name, stage, undo)
                (target / name).unlink()
            _publish(stage / "new", home, replace, stage, undo)
            undo.pop_all()
    except OSError as error:
        about = Path(os.fsdecode(error.filename or draft))
        for inside in (draft, target):
            if about.is_relative_to(inside):
                raise _about(path / about.relative_to(inside), error) from None
        raise _about(path, error) if about.is_relative_to(stage) else error from None
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def write_file(path: Path, content: str | bytes, *, replace: bool = False) -> None:
    """Text is written as UTF-8, with its line ends as they are."""
    with drafted(path, replace=replace) as draft:
        draft.write_bytes(_encoded(content))


def write_files(
    folder: Path, files: Mapping[str, str | bytes | None], *, replace: bool = False
) -> None:
    """Write all of these, by their paths in the folder, or none. None stands for one to remove."""
    gone = [name for name, content in files.items() if content is None]
    with drafted(folder, replace=replace, remove=gone) as draft:
        for name, content in files.items():
            if content is not None:
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(_encoded(content))


def _encoded(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def _publish(draft: Path, target: Path, replace: bool, stage: Path, undo: ExitStack) -> None:
    """Each step's way back is noted before it is taken, as Ctrl-C can come at any moment."""
    if draft.is_dir() and target.is_dir():
        # A folder's own files come last, since they list what the folders inside it hold.
        for part in sorted(draft.iterdir(), key=lambda part: (part.is_file(), part.name)):
            _publish(part, target / part.name, replace, stage, undo)
    elif not os.path.lexists(target):
        undo.callback(lambda: None if draft.exists() else _put_back(target, draft))
        os.replace(draft, target)
    elif replace and draft.is_file() and target.is_file():
        with draft.open("r+b") as file:
            os.fsync(file.fileno())  # or a power cut could leave neither the old nor the new
        shutil.copymode(target, draft)
        _keep_a_copy(target.resolve(), stage, undo)
        os.replace(draft, target.resolve())
    else:
        raise _exists(target)


def _keep_a_copy(path: Path, stage: Path, undo: ExitStack) -> None:
    copy = stage / os.urandom(8).hex()
    shutil.copy2(path, copy)
    undo.callback(_put_back, copy, path)


def _put_back(source: Path, target: Path) -> None:
    with suppress(OSError):  # the first error is the one to tell of
        os.replace(source, target)


def _exists(path: Path) -> OSError:
    return FileExistsError(errno.EEXIST, "It exists already, so nothing was written", str(path))


def _about(path: Path, error: OSError) -> OSError:
    return type(error)(error.errno, error.strerror, str(path)) if error.errno else error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait until no other command is changing this folder. The lock ends with its process."""
    if sys.platform == "win32":
        while True:
            try:
                handle = os.open(folder / f"{DRAFT}lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
                break
            except FileExistsError:
                time.sleep(0.05)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network drives have no locks
            fcntl.flock(handle, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(handle)
