"""The command that builds the browser edition."""

from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from ...common import InputError
from ..terminal import Commands, add_command, counting_number, progress


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "site", "build the course as a static site (needs Node)")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--assignment", type=Path, metavar="DIR", help="a handout's exercises only")
    parser.add_argument("--serve", action="store_true", help="then serve it, to this machine only")
    parser.add_argument("--port", type=counting_number, help="for --serve (default: 8000)")
    parser.set_defaults(command=site)


def site(options: Namespace) -> None:
    from ...exercises import EXERCISES, Assignment, read_assignment
    from ...site import build_site, server

    if options.port and not options.serve:
        raise InputError("--port goes with --serve.")
    assignment = (
        read_assignment(options.assignment) if options.assignment else Assignment(EXERCISES)
    )
    with ExitStack() as stack:
        if options.serve:  # before the build, so that a port in use is known at once
            serving = stack.enter_context(server(options.folder.resolve(), options.port or 8000))
        build_site(options.folder, assignment, progress)
        print(f"The site is in {options.folder}. To publish it, copy that folder to any web host.")
        if options.serve:
            address = f"http://127.0.0.1:{serving.server_port}/"
            print(f"Open {address} in a browser. Press Ctrl-C to stop.", flush=True)
            serving.serve_forever()
        else:
            print("To try it on this machine, add --serve.")
