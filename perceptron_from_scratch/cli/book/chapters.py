"""The command that lists the chapters."""

from argparse import Namespace

from ...book import AFTER, BEFORE, PARTS, all_chapters
from ..terminal import Commands, add_command


def add_commands(commands: Commands) -> None:
    add_command(commands, "chapters", "list the chapters").set_defaults(command=list_chapters)


def list_chapters(options: Namespace) -> None:
    for chapter in all_chapters():
        if chapter.number in PARTS:
            print(PARTS[chapter.number])
        print(f"  {chapter.title}")
    print("Also")
    for page in [*BEFORE, *AFTER]:
        print(f"  {page.title} (perceptron run {page.name})")
