"""Marking one student: each copy of their work is checked, and the best one counts."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from os.path import commonprefix
from typing import NamedTuple

from ..common import listed
from ..exercises import LEARNER_PACKAGE, TEXTBOOK, Exercise, Result, notes_of, ready_made
from .copies import Folder, Source, Work, defines, find_work, is_package, some
from .files import File
from .scheme import Scheme

MAX_TRIALS = 40

_READY_MADE = (
    "This function came ready-made, in a handout for other chapters, so it scores nothing.\n"
    "Did you send the right folder?"
)
_LIBRARYS = {f"{LEARNER_PACKAGE}/{module}.py" for module in (*TEXTBOOK, "__init__")}

Check = Callable[[Mapping[str, bytes], Sequence[Exercise]], list[Result]]
Choice = dict[str, Source]  # the copy chosen for each of a workspace's files


class Mark(NamedTuple):
    results: list[Result]
    faults: list[str]  # what is wrong with the files: missing, refused, or from another week
    doubts: list[str]  # what was decided for the student: a choice of copies, or a limit
    notes: list[str]  # remarks that cost nothing

    @property
    def concerns(self) -> list[str]:
        """The reasons for an instructor to look at this submission."""
        return self.faults + self.doubts


class _Trial(NamedTuple):
    choice: Choice
    results: dict[str, Result]
    ready_made: set[str]

    def holds(self, exercise: Exercise) -> bool:
        """Was this exercise the student's to do, in these files?"""
        source = self.choice.get(exercise.file)
        return bool(
            source and defines(source.data, exercise) and exercise.name not in self.ready_made
        )


def mark(files: list[File], scheme: Scheme, check: Check) -> Mark:
    work = find_work(files, scheme.exercises)
    search = _Search(work, scheme, check)
    best = search.best()
    # Another week's folder may hold exercises that the best copy was never given.
    counted = {}
    for exercise in scheme.exercises:
        others = [] if best.holds(exercise) else [t for t in search.trials if t.holds(exercise)]
        counted[exercise] = max(
            others, key=lambda t: scheme.share(t.results[exercise.name]), default=best
        )
    results = [trial.results[exercise.name] for exercise, trial in counted.items()]
    used = [trial.choice[e.file] for e, trial in counted.items() if e.file in trial.choice]
    unearned = [e.name for e, trial in counted.items() if e.name in trial.ready_made]
    missing = [f"{e.module}.py" for e, trial in counted.items() if e.file not in trial.choice]

    # A note that is also an exercise's message, as a wrong encoding's is, has cost marks.
    notes = [note.text for note in notes_of(results)]
    costly = [note for note in notes if any(note in result.message for result in results)]
    passed_over = [s for s in work.sources if s.role in search.marked and s not in used]
    faults = work.refused + costly + _not_text(passed_over)
    broken = [
        f"{e.module}.py"
        for e, result in zip(counted, results)
        if result.kind == "unreadable" and not any(note.kind == "encoding" for note in result.notes)
    ]
    if broken:
        faults.append(f"Python cannot read {listed(broken, 'or')}.")
    if missing:
        sent = f" What was sent: {some(work.unused)}." if work.unused and not used else ""
        faults.append(f"No {listed(missing, 'or')} was found.{sent}")
    if unearned:
        faults.append(
            f"These came ready-made in a handout for other chapters, and score nothing: "
            f"{some(unearned)}."
        )
    elif all(result.status == "not_started" for result in results):
        faults.append("No exercise was started.")
    if work.sources and not any(trial.holds(e) for e, trial in counted.items()) and not unearned:
        faults.append("None of this assignment's exercises is here. Is it another week's work?")
    helpers = [source for source in best.choice.values() if source.role not in search.marked]
    doubts = _choices(used + [s for s in helpers if s.role not in _LIBRARYS], work.sources)
    if len(search.trials) >= MAX_TRIALS:
        doubts.append(f"There are a great many copies, and only {MAX_TRIALS} were tried.")
    if limited := [result.name for result in results if result.limit]:
        doubts.append(f"A limit on work, memory or printing was hit in {some(limited)}.")
    unused = [f"Not used: {some(work.unused)}."] if work.unused and used else []
    return Mark(results, faults, doubts, [note for note in notes if note not in costly] + unused)


class _Search:
    """Whole copies of the work compete, and are not mixed. A stray file may join any of them."""

    def __init__(self, work: Work, scheme: Scheme, check: Check) -> None:
        self.work, self.scheme, self.check = work, scheme, check
        self.marked = {exercise.file for exercise in scheme.exercises}
        self.trials: list[_Trial] = []
        self._ready_made = cache(
            lambda folder, tag: ready_made(work.handout(folder, tag), scheme.exercises)
        )

    def best(self) -> _Trial:
        roles: dict[Folder, set[str]] = defaultdict(set)
        for source in self.work.sources:
            roles[source.folder].add(source.role)
        whole = [f for f in roles if is_package(f) or roles[f] >= self.marked]
        for folder in whole or [()]:
            sources = [s for s in self.work.sources if s.folder == folder or s.folder not in whole]
            sources.sort(key=lambda s: (s.folder != folder, -len(commonprefix([s.folder, folder]))))
            if self._settled(self._improve(sources), self.scheme.exercises):
                break
        return max(self.trials, key=self._merit)

    def _improve(self, sources: list[Source]) -> _Trial:
        """Start from the likeliest copy of each file, and keep any swap that scores better."""
        best = self._try({source.role: source for source in reversed(sources)})
        for source in sorted(sources, key=lambda s: s.data.count(b"NotImplementedError")):
            affected = [e for e in self.scheme.exercises if e.file == source.role]
            if source.role not in self.marked | _LIBRARYS:
                affected = list(self.scheme.exercises)
            if source != best.choice[source.role] and not self._settled(best, affected):
                best = max(best, self._try(best.choice | {source.role: source}), key=self._merit)
        return best

    def _try(self, choice: Choice) -> _Trial:
        unearned = {
            e.name
            for e in self.scheme.exercises
            if (s := choice.get(e.file)) and e.name in self._ready_made(s.folder, s.tag)
        }
        files = _workspace(choice, self.marked)
        for trial in self.trials:
            if (trial.ready_made, _workspace(trial.choice, self.marked)) == (unearned, files):
                return trial._replace(choice=choice)
        results = {name: Result(name, "not_started", _READY_MADE) for name in unearned}
        if theirs := [e for e in self.scheme.exercises if e.name not in unearned]:
            results |= {result.name: result for result in self.check(files, theirs)}
        self.trials.append(_Trial(choice, results, unearned))
        return self.trials[-1]

    def _merit(self, trial: _Trial) -> tuple[float, int, int]:
        results = trial.results.values()
        held = [trial.results[e.name] for e in self.scheme.exercises if trial.holds(e)]
        begun = sum(result.status != "not_started" for result in held)
        return self.scheme.score(results), sum(result.score for result in results), begun

    def _settled(self, trial: _Trial, exercises: Sequence[Exercise]) -> bool:
        """Is there no more to try for these exercises?"""
        return len(self.trials) >= MAX_TRIALS or all(trial.results[e.name].score for e in exercises)


def _workspace(choice: Choice, marked: set[str]) -> dict[str, bytes]:
    """A helper may be imported from inside the package or from beside it, so it is in both."""
    files = {role: source.data for role, source in choice.items()}
    helpers = [s for s in choice.values() if s.role not in _LIBRARYS or not is_package(s.folder)]
    return files | {s.role.partition("/")[2]: s.data for s in helpers if s.role not in marked}


def _not_text(sources: list[Source]) -> list[str]:
    """A copy that lost only because Python cannot read it may well be the better one."""
    return [
        f"{path} could not be read. If it is UTF-16, choose Save As, with the encoding UTF-8."
        for path in dict.fromkeys(source.path for source in sources if 0 in source.data)
    ]


def _choices(used: list[Source], sources: list[Source]) -> list[str]:
    """Which copies counted: a whole folder is named, or else each file."""
    rivals: dict[Folder, dict[str, list[Source]]] = defaultdict(dict)
    for source in used:
        counted = [s.data for s in used if s.role == source.role]
        others = [s for s in sources if s.role == source.role and s.data not in counted]
        if others or len(set(counted)) > 1:
            rivals[source.folder][source.path] = others
    pairs = []
    for folder, files in rivals.items():
        folders = [other.folder for others in files.values() for other in others]
        if len(files) > 1 and folder and all(folders) and set(folders) != {folder}:
            beside = [o.path for others in files.values() for o in others if o.folder == folder]
            pairs.append(("/".join(folder), ["/".join(f) for f in folders if f != folder] + beside))
        else:
            pairs += [(path, [other.path for other in others]) for path, others in files.items()]
    if not pairs:
        return []
    paths = [path for path, _ in pairs]
    losers = list(dict.fromkeys(name for _, names in pairs for name in names))
    chosen = f"{some(paths)} {'were' if paths[1:] else 'was'} used"
    rest = f", and not {some(losers)}" if losers else ""
    return [f"Of several copies, the best counts: {chosen}{rest}."]
