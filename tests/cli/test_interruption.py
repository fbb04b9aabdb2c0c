"""A check that is interrupted or killed leaves no process and no file."""

import signal
import subprocess
import time
import uuid
from pathlib import Path

from harness import BOKGI, DISCS_INPUT, PATIENCE, CommandTest

# The child leaves the session and carries a mark by which the test can find it. Both end by themselves.
SPINNER = """import os, sys
if os.fork() == 0:
    os.setsid()
    spin = "import signal\\nsignal.alarm(600)\\nwhile True: pass"
    os.execv(sys.executable, [sys.executable, "-c", spin, "{}"])
os.wait()
"""


def is_running(mark):
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if mark.encode() in (process / "cmdline").read_bytes():
                return True
        except OSError:
            continue
    return False


class Interruption(CommandTest):
    def wait_until(self, condition):
        for _ in range(PATIENCE * 10):
            if condition():
                return
            time.sleep(0.05)
        self.fail("it never happened")

    def test_nothing_is_left(self):
        self.write("one.in", DISCS_INPUT)
        for how in signal.SIGINT, signal.SIGKILL:
            for options in [], ["--unconfined"]:
                with self.subTest(how=how, options=options):
                    mark = uuid.uuid4().hex
                    command = [
                        BOKGI,
                        "check",
                        "discs",
                        self.write("a.py", SPINNER.format(mark)),
                        "--input",
                        "one.in",
                    ]
                    with subprocess.Popen(
                        command + options,
                        cwd=self.folder,
                        env=self.environment,
                        # A shell starts background jobs with the signal ignored.
                        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                    ) as check:
                        self.wait_until(lambda: is_running(mark))
                        check.send_signal(how)
                    self.assertEqual(check.returncode, -how)
                    self.wait_until(lambda: not is_running(mark) and not any((self.folder / "tmp").iterdir()))
