"""What is slow to compute, kept so that it is computed once: the pages, and the digit network.

The tests share the pages with the book, and the network with the site. They go in a folder that
lasts for one process, or in the one that PERCEPTRON_RESULTS names. Nothing there is ever checked
against the source, so empty that folder after a change.

As a script, this is the `perceptron` command, using what is kept.
"""

import os
import pickle
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from perceptron_from_scratch.book import Answer, Figure, run_page
from perceptron_from_scratch.cli import main
from perceptron_from_scratch.site.pages.digit_network import trained_network

_scratch = TemporaryDirectory()
FOLDER = Path(os.environ.get("PERCEPTRON_RESULTS") or _scratch.name)


def keep(name, value):
    FOLDER.mkdir(parents=True, exist_ok=True)
    unfinished = FOLDER / f"{name}.{os.getpid()}"  # so that no other process reads half of it
    unfinished.write_bytes(pickle.dumps(value))
    unfinished.replace(FOLDER / name)
    return value


def kept(name, compute):
    if (FOLDER / name).exists():
        return pickle.loads((FOLDER / name).read_bytes())
    return keep(name, compute())


@contextmanager
def reusing():
    """Within this, the package takes its slow results from the folder, and adds the others."""
    modules = [m for name, m in sys.modules.items() if name.startswith("perceptron_from_scratch.")]
    with pytest.MonkeyPatch.context() as patch:
        for slow, quick in [(run_page, _page), (trained_network, _network)]:
            for module in modules:
                for name in [name for name, value in vars(module).items() if value is slow]:
                    patch.setattr(module, name, quick)
        yield


def _network():
    return kept("digit network", trained_network)


def _page(page, figures):
    blocks = kept(page.name, lambda: run_page(page, FOLDER / "figures"))
    return [_copied(block, figures) for block in blocks]


def _copied(block, figures):
    """The block, with its figures in that folder."""
    if isinstance(block, Answer):
        return block._replace(blocks=[_copied(inner, figures) for inner in block.blocks])
    if isinstance(block, Figure):
        figures.mkdir(parents=True, exist_ok=True)
        return block._replace(path=Path(shutil.copy(block.path, figures)))
    return block


if __name__ == "__main__":
    with reusing():
        sys.exit(main())
