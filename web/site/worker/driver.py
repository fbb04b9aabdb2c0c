"""Runs a solution in Pyodide's one interpreter, as nearly as can be like a process of its own."""

import atexit
import builtins
import io
import os
import signal
import sys
import threading
import traceback
from importlib.util import find_spec
from types import CodeType, ModuleType
from typing import Dict, NoReturn

PATH = "/box/main.py"
# Importing these prints nothing and reads nothing. Each is compiled from its source, which no run should pay for.
PRELOADABLE = frozenset(
    """__future__ array bisect collections copy dataclasses decimal enum fractions functools heapq itertools math
    operator pprint queue random re reprlib statistics string time typing""".split()
)
DEPTH_OF_DRIVER = 2

compiled: Dict[int, CodeType] = {}
set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit


def load() -> CodeType:
    with io.open(PATH, "rb") as source:
        code: CodeType = compile(source.read(), PATH, "exec", dont_inherit=True)
    return code


def preload(code: CodeType) -> None:
    for name in PRELOADABLE.intersection(code.co_names):
        __import__(name)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            preload(constant)


def open_streams() -> None:
    sys.stdin = sys.__stdin__ = io.open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = io.open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = io.open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)


def build(_program: int) -> int:
    open_streams()
    try:
        preload(load())
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        print(*traceback.format_exception_only(type(error), error), sep="", file=sys.stderr, flush=True)
        return 1
    return 0


def exit_code_of(error: BaseException) -> int:
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return (error.code or 0) & 0xFF
        print(error.code, file=sys.stderr)
        return 1
    wanted = (error.name or "").split(".")[0] if isinstance(error, ImportError) else ""
    if (wanted in sys.stdlib_module_names and not find_spec(wanted)) or "multiprocessing" in sys.modules:
        print("That is not in the browser.", file=sys.stderr)
    assert error.__traceback__
    # Quoting each line of each frame would take longer than the run.
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__.tb_next)][-6:]
    print("Traceback (most recent call last):", file=sys.stderr)
    for code, line in frames:
        print(f'  File "{code.co_filename}", line {line}, in {code.co_name}', file=sys.stderr)
    print(f"{type(error).__name__}: {error}", file=sys.stderr)
    return 1


def run(program: int) -> int:
    if program not in compiled:
        compiled[program] = load()
    open_streams()
    streams = sys.stdout, sys.stderr
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = PATH
    exit_code = 0
    try:
        exec(compiled[program], main.__dict__)
    except BaseException as error:
        sys.settrace(None)
        exit_code = exit_code_of(error)
    sys.settrace(None)
    atexit._run_exitfuncs()
    last = sys.stdout
    main.__dict__.clear()  # A file that it left open is flushed as it is freed.
    for stream in last, *streams:
        try:
            stream.flush()
        except (OSError, ValueError, AttributeError):
            pass
    builtins.__dict__.update(BUILTINS)
    set_limit(1000 + DEPTH_OF_DRIVER)
    return exit_code


def stop(*_: object) -> NoReturn:
    os._exit(0)


def run_in_place(thread: threading.Thread) -> None:
    """A browser has no threads. Solutions start one only for its larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass


setattr(threading.Thread, "start", run_in_place)
setattr(threading.Thread, "join", lambda *_, **__: None)
setattr(threading, "stack_size", lambda size=0: 0)
setattr(sys, "getrecursionlimit", lambda: get_limit() - DEPTH_OF_DRIVER)
setattr(sys, "setrecursionlimit", lambda limit: set_limit(min(limit + DEPTH_OF_DRIVER, 2**31 - 1)))
set_limit(1000 + DEPTH_OF_DRIVER)
signal.signal(signal.SIGINT, stop)
sys.argv = [PATH]
BUILTINS = dict(builtins.__dict__)
