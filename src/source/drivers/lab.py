"""Runs a Python program as a lab (see lab.hpp). The call of `run` is added at the end."""

import collections
import copy  # Named so that the warm server loads them once, for the program's sake.
import heapq
import itertools
import math
import os
import reprlib
import sys
import threading
from types import FrameType
from typing import Any, Callable, Dict, List, Optional, Set

FILE = "<program>"
ROOM = 1 << 18
BOARDS = (list, dict, set, tuple, collections.deque)


@reprlib.recursive_repr("_")
def fields_of(thing: Any) -> str:
    return repr(list(getattr(thing, "__dict__", {}).values()))


class Watcher:
    def __init__(self, statements: int, stops_per_line: int, lines: List[int]) -> None:
        self.statements = statements
        self.stops_left = dict.fromkeys(lines, stops_per_line)
        self.ran: Set[int] = set()
        self.values: Dict[str, str] = {}
        self.notes: List[str] = []

    def tracer(self) -> Callable[..., Any]:
        """Closures, since the inner one runs for every line."""
        stops_left, ran, left, half = self.stops_left, self.ran, self.statements, self.statements // 2

        def on_call(called: FrameType, *_: Any) -> Optional[Callable[..., Any]]:
            name, previous = called.f_code.co_name, 0
            if called.f_code.co_filename != FILE or (name[0] == "<" and name != "<module>"):
                return None

            def on_line(frame: FrameType, event: str, _: Any) -> Callable[..., Any]:
                nonlocal left, previous
                if event == "line":
                    line = frame.f_lineno
                    left -= 1
                    if left == half:
                        ran.clear()
                    elif left == 0:
                        self.end(-1)
                        os._exit(97)
                    # A loop's line stops only on the way in.
                    if line > previous and stops_left.get(line):
                        stops_left[line] -= 1
                        self.stop(line, frame)
                    ran.add(line)
                    previous = line
                return on_line

            return on_line

        return on_call

    def stop(self, line: int, frame: Optional[FrameType] = None) -> None:
        self.notes.append(f"@{line} {' '.join(map(str, self.ran))}\n")
        self.ran.clear()
        if frame is None or 0 not in self.stops_left:
            return
        self.note("", frame.f_globals)
        if frame.f_code.co_name != "<module>":
            self.note(frame.f_code.co_name, frame.f_locals)

    def note(self, scope: str, variables: Dict[str, Any]) -> None:
        for name, value in list(variables.items()):
            if name.startswith("__"):
                continue
            if isinstance(value, type) and value.__module__ == "__main__" and not issubclass(value, BOARDS):
                setattr(value, "__repr__", fields_of)
            elif isinstance(value, BOARDS):
                self.note_one(scope, name, value)
            elif type(value).__repr__ is fields_of:
                for field, part in getattr(value, "__dict__", {}).items():
                    if isinstance(part, BOARDS):
                        self.note_one(scope, f"{name}.{field}", part)

    def note_one(self, scope: str, name: str, value: Any) -> None:
        key, text = f"{scope}.{name} {name}", repr(value)
        if len(text) < ROOM and self.values.get(key) != text:
            self.values[key] = text
            self.notes.append(f"={key} {text}\n")

    def end(self, line: int) -> None:
        self.stop(line)
        with open(".notes", "w") as notes:
            notes.writelines(self.notes)


def counter(statements: int) -> Callable[..., Any]:
    left = itertools.count(statements, -1)

    def on_event(*_: Any) -> Callable[..., Any]:
        return on_event if next(left) else os._exit(97)

    return on_event


def run(source: bytes) -> None:
    with open(".orders", "rb") as orders:
        statements, edit, stops_per_line, *lines = map(int, orders.readline().split())
        if edit:
            start, end, text = orders.read().split(b" ", 2)
            source = source[: int(start)] + text + source[int(end) :]
    code = compile(source, FILE, "exec")
    variables = {"__name__": "__main__", "__file__": __file__}
    if edit:
        sys.settrace(counter(statements) if statements else None)
        return exec(code, variables)
    watcher = Watcher(statements, stops_per_line, lines)
    trace = watcher.tracer()
    threading.settrace(trace)
    sys.settrace(trace)
    try:
        exec(code, variables)
        for thread in threading.enumerate()[1:]:
            thread.join()
    finally:
        sys.settrace(None)
        watcher.end(0)
