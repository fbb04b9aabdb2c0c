"""Usage: repeat_main.py SOLUTION CPU_MICROSECONDS < inputs, each ended by a NUL byte.

The twin of repeat_main.cpp for a Python solution. It reports a hang itself, since a restart is slow.
"""

import io
import signal
import sys
from pathlib import Path


class Hang(Exception):
    pass


def stop(*_: object) -> None:
    raise Hang


def main() -> None:
    code = compile(Path(sys.argv[1]).read_text(encoding="utf-8"), "solution", "exec")
    limit = int(sys.argv[2]) / 1e6
    outcomes = sys.stdout
    signal.signal(signal.SIGPROF, stop)
    for text in sys.stdin.read().split("\0")[:-1]:
        sys.stdin = io.StringIO(text)
        sys.stdout = output = io.StringIO()
        try:
            try:
                signal.setitimer(signal.ITIMER_PROF, limit)
                exec(code, {"__name__": "__main__"})
            finally:
                signal.setitimer(signal.ITIMER_PROF, 0)
            outcome = " ".join(output.getvalue().split())
        except Hang:
            outcome = "hang"
        except Exception:
            outcome = "crash"
        print(outcome, file=outcomes, flush=True)


if __name__ == "__main__":
    main()
