"""Reads and applies `.edits` files: named changes to a model solution.

    # A comment.
    = name
    - text that occurs exactly once, in any indentation
    + its replacement; further lines are indented
    +     relative to the line where the match starts

An edit may hold several such changes. `= name 4 8 12` stands for one edit per value, with `$V` replaced.
Edits compose when each leaves the other's search text in place, so keep both sides short.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable


@dataclass(frozen=True)
class Change:
    search: str
    replacement: str


Edit = list[Change]


class Conflict(Exception):
    """A change's search text is missing or ambiguous."""


def read_edits(path: Path) -> dict[str, Edit]:
    text = re.sub(r"(?m)^(#.*)?\n", "", path.read_text(encoding="utf-8")) if path.exists() else ""
    stray, *sections = re.split(r"(?m)^= ", text)
    if stray:
        raise ValueError(f"{path}: text before the first edit")
    edits: dict[str, Edit] = {}
    for section in sections:
        heading, _, body = section.partition("\n")
        name, *values = heading.split()
        variants = {f"{name}:{value}": body.replace("$V", value) for value in values} or {name: body}
        for variant, changes in variants.items():
            if variant in edits:
                raise ValueError(f"{path}: two edits are called {variant}")
            edits[variant] = _read_changes(changes, f"{path}: {variant}")
    return edits


def _read_changes(body: str, place: str) -> Edit:
    change = r"((?:- .*\n)+)((?:\+ .*\n)+)"
    if not re.fullmatch(f"(?:{change})+", body):
        raise ValueError(f"{place}: expected '- ' lines, then '+ ' lines")
    return [Change(_unmarked(old), _unmarked(new)) for old, new in re.findall(change, body)]


def _unmarked(lines: str) -> str:
    return "\n".join(line[2:] for line in lines.splitlines())


def apply_edits(source: str, edits: Iterable[Edit]) -> str:
    for edit in edits:
        for change in edit:
            source = _apply(source, change)
    return source


def _apply(source: str, change: Change) -> str:
    pattern = r"\n *".join(re.escape(line.strip()) for line in change.search.splitlines())
    matches = list(re.finditer(pattern, source))
    if len(matches) != 1:
        raise Conflict(f"{change.search!r} occurs {len(matches)} times")
    start, end = matches[0].span()
    line = source[source.rfind("\n", 0, start) + 1:]
    indent = " " * (len(line) - len(line.lstrip(" ")))
    return source[:start] + change.replacement.replace("\n", "\n" + indent) + source[end:]
