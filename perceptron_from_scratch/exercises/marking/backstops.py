"""Stopping what counting steps cannot: a loop inside Python itself, waiting, and taking memory.

None of it goes by the time of day, except on Windows, so a busy machine gives the same mark.
"""

import faulthandler
import signal
import sys
from contextlib import suppress
from typing import TextIO

from ..running.limits import CPU_SECONDS, MEGABYTES, METER, WAITING_SECONDS

WINDOWS_SECONDS = 120  # by the clock, as Windows has no other timer that Python can use

if sys.platform == "win32" or sys.platform == "emscripten":  # which only imports this file

    class Backstops:
        def __init__(self, report: TextIO) -> None:
            self._report = report

        def reset(self) -> None:
            faulthandler.dump_traceback_later(WINDOWS_SECONDS, exit=True, file=self._report)

else:
    import resource

    class Backstops:
        """If one of them ends the process, the line that it had reached goes to `report`."""

        def __init__(self, report: TextIO) -> None:
            self._waited, self._usage = 0, resource.getrusage(resource.RUSAGE_SELF)
            faulthandler.register(signal.SIGPROF, report, chain=True)
            signal.signal(signal.SIGALRM, self._tick)
            sizes = {resource.RLIMIT_AS: MEGABYTES, resource.RLIMIT_FSIZE: 10}
            for kind, megabytes in {**sizes, resource.RLIMIT_CORE: 0}.items():
                with suppress(ValueError, OSError):  # macOS has no limit on memory
                    resource.setrlimit(kind, (megabytes * 2**20, megabytes * 2**20))

        def reset(self) -> None:
            self._waited = 0
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS + 1)
            signal.setitimer(signal.ITIMER_REAL, 1, 1)

        def _tick(self, *signalled: object) -> None:
            """Count the last second if it went in waiting. A process that is starved of the
            processor still works a little, and never gives it up of its own accord."""
            before, now = self._usage, resource.getrusage(resource.RUSAGE_SELF)
            worked = now.ru_utime + now.ru_stime - before.ru_utime - before.ru_stime
            self._usage = now
            if worked < 0.001 or (worked < 0.5 and now.ru_nvcsw > before.ru_nvcsw):
                self._waited += 1
            if self._waited >= WAITING_SECONDS and METER.running:
                self._waited = 0
                METER.stop_endless(f"{WAITING_SECONDS} seconds of waiting")
