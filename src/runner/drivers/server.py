"""The warm server for Python: compiles the solution once, then forks a fresh copy for each input.

A fork takes longer than most runs. So a solution that can leave nothing behind in the interpreter, and that
has kept ending well, is run in the server itself with fresh globals and streams.
"""

import atexit
import builtins
import gc
import io
import os
import sys
from opcode import opmap

REQUESTS, REPORTS = 3, 4
Code = type((lambda: None).__code__)
Function = type(lambda: None)
Module = type(sys)
Generator = type(each for each in ())
SILENT_KINDS = {Generator, io.BufferedReader, io.BytesIO, io.FileIO, io.StringIO, io.TextIOWrapper}

# Importing these prints nothing, reads nothing and starts no thread.
PRELOADABLE = frozenset(
    """__future__ array bisect collections copy dataclasses decimal enum fractions functools heapq io
    itertools math operator pprint queue random re statistics string threading time typing""".split()
)
STATELESS = PRELOADABLE - {"decimal", "io", "random", "threading"} | {"sys"}
# With none of these names, and no other module, a solution reaches only its own objects and three streams.
FAR_REACHING = frozenset(
    """__builtins__ __del__ __import__ __stderr__ __stdin__ __stdout__ addaudithook detach eval exec excepthook
    modules open set_int_max_str_digits setattr setprofile settrace""".split()
)
# Stopping a run in the server costs a new server.
FORKS_BEFORE_TRUST = 16


def parts_of(code: Code) -> "list[Code]":
    return [code, *(part for each in code.co_consts if isinstance(each, Code) for part in parts_of(each))]


def leaves_nothing_behind(code: Code) -> bool:
    for part in parts_of(code):
        operations = part.co_code
        imported = [operations[at + 1] for at in range(0, len(operations), 2) if operations[at] == opmap["IMPORT_NAME"]]
        # Past 256 names, an operand takes more than its one byte.
        if len(part.co_names) > 256 or not FAR_REACHING.isdisjoint(part.co_names):
            return False
        if not STATELESS.issuperset(part.co_names[index] for index in imported):
            return False
    return True


def hide_own_frame() -> None:
    """The solution runs one frame deeper than it would alone, and must recurse exactly as far."""
    set_limit, get_limit = sys.setrecursionlimit, sys.getrecursionlimit
    set_limit(get_limit() + 1)
    sys.getrecursionlimit = lambda: get_limit() - 1
    sys.setrecursionlimit = lambda limit: set_limit(limit + 1 if 0 < limit < 2**31 - 1 else limit)


def load(path: str) -> Code:
    with open(path, "rb") as source:
        return compile(source.read(), os.path.join(os.getcwd(), path), "exec")


def as_main(code: Code) -> Function:
    """The solution as a function, whose globals are those of a new main module."""
    module = Module("__main__")
    module.__file__ = code.co_filename
    module.__builtins__ = builtins
    module.__annotations__ = {}
    sys.modules["__main__"] = module
    return Function(code, module.__dict__)


def report(status: int, cpu_seconds: float, peak_kilobytes: int) -> None:
    numbers = (status, int(cpu_seconds * 1e6), peak_kilobytes, 1)
    os.write(REPORTS, b"".join(number.to_bytes(4, "little") for number in numbers))


def reopened(stream: io.TextIOWrapper) -> io.TextIOWrapper:
    mode, buffering = ("r", -1) if stream.readable() else ("w", 1 if stream.line_buffering else -1)
    return open(stream.fileno(), mode, buffering, stream.encoding, stream.errors, "\n", closefd=False)


def conclude_in_place(solution: Function, exit_code: int) -> None:
    try:
        for stream in sys.stdout, sys.stderr:
            if not stream.closed:
                stream.flush()
        solution.__globals__.clear()
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
        sys.setrecursionlimit(RECURSION_LIMIT)
    except Exception:
        os._exit(0)  # With no report, the input is run cold.
    report(exit_code << 8, 0, 0)


def fork_and_wait() -> "int | None":
    """The child's status, or None in the child itself."""
    child = os.fork()
    if child == 0:
        os.close(REQUESTS)
        os.close(REPORTS)
        return None
    _, status, usage = os.wait4(child, 0)
    report(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
    return status


def exit_code_of(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        error.__traceback__ = error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def has_finalisers() -> bool:
    """Whether the solution left an object that may print as it is freed, such as an unclosed file."""
    objects = gc.get_objects()
    kinds = set(map(type, objects))
    if io.TextIOWrapper in kinds:
        texts = (each for each in objects if type(each) is io.TextIOWrapper)
        if any(type(text.buffer) is not io.BufferedReader for text in texts):
            return True
    return any(hasattr(kind, "__del__") for kind in kinds - SILENT_KINDS)


def exit_quickly(exit_code: int) -> None:
    """Does all that a solution could notice of CPython's shutdown, which takes longer than most runs.

    Returns in any unusual case, for the real shutdown to deal with.
    """
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    if has_finalisers():
        return
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (OSError, ValueError):
        return
    os._exit(exit_code)


IS_CPYTHON = sys.implementation.name == "cpython"
own_module = sys.modules["__main__"]
del sys.argv[0]
compiled = load(sys.argv[0])
for name in PRELOADABLE.intersection(name for part in parts_of(compiled) for name in part.co_names):
    __import__(name)
hide_own_frame()
if IS_CPYTHON:
    # Frozen objects are never scanned, so a child does not copy their pages. They are not listed
    # either, which leaves only the solution's own for has_finalisers to look at.
    gc.freeze()
else:
    gc.collect()
RECURSION_LIMIT = sys.getrecursionlimit()
forks_left = FORKS_BEFORE_TRUST if leaves_nothing_behind(compiled) else float("inf")
solution = as_main(compiled)
report(0, 0, 0)
while os.read(REQUESTS, 1):
    in_place = forks_left == 0
    if in_place:
        solution = as_main(compiled)
        sys.stdin, sys.stdout, sys.stderr = map(reopened, (sys.__stdin__, sys.__stdout__, sys.__stderr__))
    elif (ending := fork_and_wait()) is not None:
        forks_left = forks_left - 1 if ending == 0 else max(forks_left, FORKS_BEFORE_TRUST)
        continue
    # Here, at the top, it is always one frame deeper than it would be alone.
    try:
        solution()
        result = 0
    except BaseException as uncaught:
        result = exit_code_of(uncaught)
    if in_place:
        conclude_in_place(solution, result)
        continue
    del solution
    if IS_CPYTHON:
        exit_quickly(result)
    sys.exit(result)
os._exit(0)
