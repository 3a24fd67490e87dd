"""The course: a workspace of stubs, and a checker that marks them and explains failures.

catalogue.py        the exercises and their hints; own_exercises.py reads an instructor's
assignment.py       which of them a workspace has, and their points
cases.py            one call and its right answer; results.py is what the checker says
source.py           finding and replacing a definition
suite/              what each exercise must do
puzzles/            the puzzles' stubs, and their judges
handout/            a workspace: its stubs, adding to it, and the migration from format 1
running/            loading a learner's code, and its limits
marking/            the checker, and its worker processes
feedback/           the rules that explain a failure
personal_library/   a learner's code as `my_perceptron`, and in the chapters

Instructors' files and workspaces import the names in `__all__`. The rest are for our own packages.
"""

from .assignment import (
    ASSIGNMENT as ASSIGNMENT,
    Assignment as Assignment,
    add_up as add_up,
    in_order as in_order,
    parse_assignment as parse_assignment,
    read_assignment as read_assignment,
)
from .catalogue import (
    EXERCISES as EXERCISES,
    LEARNER_PACKAGE as LEARNER_PACKAGE,
    LIBRARY_EXERCISES as LIBRARY_EXERCISES,
    PUZZLES as PUZZLES,
    TEXTBOOK as TEXTBOOK,
    Exercise as Exercise,
    find_exercise as find_exercise,
    parts_of as parts_of,
)
from .feedback import advice as advice, missing_import as missing_import
from .handout.additions import grow_workspace as grow_workspace, with_stubs as with_stubs
from .handout.migration import migrated as migrated, read_work as read_work
from .handout.stubs import stub as stub
from .handout.workspace import (
    create_workspace as create_workspace,
    exercises_in as exercises_in,
    find_workspace as find_workspace,
    handout_files as handout_files,
)
from .marking.checker import check_here as check_here
from .marking.pool import Checker as Checker, check as check
from .own_exercises import (
    changed_since as changed_since,
    exercise,
    extras_in as extras_in,
    record as record,
    weak_spots as weak_spots,
    with_fresh_examples as with_fresh_examples,
)
from .personal_library.chapters import using as using
from .personal_library.package import close, complete, verify
from .results import Note as Note, Place as Place, Result as Result, notes_of as notes_of
from .running.learner import Learner as Learner
from .running.top_level import TopLevel as TopLevel
from .source import (
    LIBRARY as LIBRARY,
    Files as Files,
    bound_by as bound_by,
    code_of as code_of,
    find_definition as find_definition,
    is_inert as is_inert,
    is_stub as is_stub,
    lines_of as lines_of,
    margin as margin,
    parsed as parsed,
    save_times as save_times,
    source_files as source_files,
    with_definition as with_definition,
)
from .suite import tests_for as tests_for

__all__ = ["close", "complete", "exercise", "verify"]
