"""Marking one student: each copy of their work is checked, and the best one counts."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from os.path import commonprefix
from platform import python_version
from threading import Lock
from typing import NamedTuple

from ..common import listed
from ..exercises import LEARNER_PACKAGE, TEXTBOOK, Exercise, Result, migrated, notes_of
from .downloads import File
from .library_bodies import identical_bodies
from .scheme import Scheme
from .work import Folder, Source, Work, defines, find_work, is_package, some

MAX_TRIALS = 40

_LIBRARYS = {f"{LEARNER_PACKAGE}/{module}.py" for module in (*TEXTBOOK, "__init__")}
_DOUBTFUL = {  # kinds of result that an instructor may want to judge for themselves
    ("limit", "memory"): "A limit on work, memory or printing was hit in {}.",
    ("private_name",): "A name from the library's insides is used in {}. The idea may be right.",
    ("refused", "crash"): "Something that no exercise may do was tried in {}.",
}

# Students are graded in threads, and in some versions of Python two cannot parse at once.
_PARSING = Lock()

Check = Callable[[Mapping[str, bytes], Sequence[Exercise]], list[Result]]
Choice = dict[str, Source]  # the copy chosen for each of a workspace's files


class Mark(NamedTuple):
    score: float | None  # None where no grade can fairly be given
    results: list[Result]
    faults: list[str]  # what is wrong with the files: missing, refused, or from another week
    doubts: list[str]  # what was decided for the student: a choice of copies, or a limit
    notes: list[str]  # remarks that cost nothing
    identical: list[Exercise]  # those that passed with the library's own body


class _Trial(NamedTuple):
    choice: Choice
    files: dict[str, bytes]  # as they were checked
    results: dict[str, Result]

    def holds(self, exercise: Exercise) -> bool:
        """Was this exercise the student's to do, in these files?"""
        return defines(self.files.get(exercise.file, b""), exercise)


def mark(files: list[File], scheme: Scheme, check: Check) -> Mark:
    work = find_work(files, scheme.exercises)
    search = _Search(work, scheme, check)
    best = search.best()
    counted = {exercise: search.best_for(exercise, best) for exercise in scheme.exercises}
    results = [trial.results[exercise.name] for exercise, trial in counted.items()]
    found = [trial.holds(e) or trial.results[e.name].score for e, trial in counted.items()]
    is_begun = any(result.status != "not_started" for result in results)
    used = [trial.choice[e.file] for e, trial in counted.items() if e.file in trial.choice]

    # A file in the wrong encoding has cost marks. The other notes have not.
    costly = [note.text for note in notes_of(results) if note.kind == "encoding"]
    notes = [note.text for note in notes_of(results) if note.kind != "encoding"]
    if work.unused and used:
        notes.append(f"Not used: {some(work.unused)}.")
    passed_over = [s for s in work.sources if s.role in search.marked and s not in used]
    faults = work.refused + costly + _not_text(passed_over) + _gaps(counted, work)
    if not is_begun:
        faults.append("No exercise was started.")
    if work.sources and not any(found) and not costly:
        faults.append("None of this assignment's exercises is here. Is it another week's work?")
    if work.unopened:
        faults.append(f"Only .py files and zips are read, so not {some(work.unopened)}.")
    failed = [result.name for result in results if not result.score]
    too_new = [n for n in failed if any(t.results[n].kind == "newer_python" for t in search.trials)]
    if too_new:
        faults.append(f"A newer Python than {python_version()} is needed to mark {some(too_new)}.")
    may_be_unread = (work.refused or work.unopened) and not (all(found) and is_begun)
    score = None if too_new or may_be_unread or not any(found) else scheme.score(results)

    helpers = [s for s in best.choice.values() if s.role not in search.marked | _LIBRARYS]
    doubts = _choices(used + helpers, work.sources)
    if len(search.trials) >= MAX_TRIALS:
        doubts.append(f"There are a great many copies, and only {MAX_TRIALS} were tried.")
    for kinds, sentence in _DOUBTFUL.items():
        if names := [result.name for result in results if result.kind in kinds]:
            doubts.append(sentence.format(some(names)))

    passed = {e: trial.files[e.file] for e, trial in counted.items() if trial.results[e.name].score}
    with _PARSING:
        return Mark(score, results, faults, doubts, notes, identical_bodies(passed))


def _gaps(counted: dict[Exercise, _Trial], work: Work) -> list[str]:
    """The files that Python cannot read, and those that are missing."""
    gaps = []
    results = {exercise: trial.results[exercise.name] for exercise, trial in counted.items()}
    broken = [
        f"{e.module}.py"
        for e, result in results.items()
        if result.kind == "unreadable" and not any(note.kind == "encoding" for note in result.notes)
    ]
    if broken:
        gaps.append(f"Python cannot read {listed(broken, 'or')}.")
    found = [e for e, trial in counted.items() if e.file in trial.choice]
    if missing := [f"{e.module}.py" for e in counted if e not in found]:
        sent = f" What was sent: {some(work.unused)}." if work.unused and not found else ""
        gaps.append(f"No {listed(missing, 'or')} was found.{sent}")
    return gaps


class _Search:
    """Whole copies of the work compete, and are not mixed. A stray file may join any of them."""

    def __init__(self, work: Work, scheme: Scheme, check: Check) -> None:
        self.work, self.scheme, self.check = work, scheme, check
        self.marked = {exercise.file for exercise in scheme.exercises}
        self.trials: list[_Trial] = []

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

    def best_for(self, exercise: Exercise, best: _Trial) -> _Trial:
        """Another week's folder may hold an exercise that the best copy was never given."""
        others = [] if best.holds(exercise) else [t for t in self.trials if t.holds(exercise)]
        return max(others, key=lambda t: self.scheme.share(t.results[exercise.name]), default=best)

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
        files = self._workspace(choice)
        for trial in self.trials:
            if trial.files == files:
                return trial._replace(choice=choice)
        results = {result.name: result for result in self.check(files, self.scheme.exercises)}
        self.trials.append(_Trial(choice, files, results))
        return self.trials[-1]

    def _workspace(self, choice: Choice) -> dict[str, bytes]:
        """The chosen files, each read along with its own folder's records."""
        files: dict[str, bytes] = {}
        for folder in dict.fromkeys(source.folder for source in choice.values()):
            sent = {role: s.data for role, s in choice.items() if s.folder == folder}
            with _PARSING:
                current = migrated(self.work.records_for(folder) | sent)
            files |= {role: current[role] for role in sent}
        # A helper may be imported from inside the package or from beside it, so it is in both.
        for role, source in choice.items():
            is_helper = role not in _LIBRARYS or not is_package(source.folder)
            if is_helper and role not in self.marked:
                files[role.partition("/")[2]] = files[role]
        return files

    def _merit(self, trial: _Trial) -> tuple[float, int, int]:
        results = trial.results.values()
        held = [trial.results[e.name] for e in self.scheme.exercises if trial.holds(e)]
        begun = sum(result.status != "not_started" for result in held)
        return self.scheme.score(results), sum(result.score for result in results), begun

    def _settled(self, trial: _Trial, exercises: Sequence[Exercise]) -> bool:
        """Is there no more to try for these exercises?"""
        return len(self.trials) >= MAX_TRIALS or all(trial.results[e.name].score for e in exercises)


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
