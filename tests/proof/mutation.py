"""Mechanical changes to a model solution, one per mutant."""

import re
from dataclasses import dataclass
from typing import Iterator

# clang-format puts blanks round binary operators, which tells them from template brackets and references.
SWAPS = {
    " < ": [" <= ", " > "], " <= ": [" < "], " > ": [" >= ", " < "], " >= ": [" > "],
    " == ": [" != ", " >= ", " <= "], " != ": [" == ", " > "],
    " + ": [" - "], " - ": [" + "], " * ": [" + "], " / ": [" % ", " * "], " % ": [" / "],
    " += ": [" -= ", " = "], " -= ": [" += ", " = "], " && ": [" || "], " || ": [" && "],
    "true": ["false"], "false": ["true"], "continue;": ["break;"], "break;": ["continue;"],
    "(!": ["("], " !(": [" ("],
    "min_element": ["max_element"], "max_element": ["min_element"],
    " and ": [" or "], " or ": [" and "], " not ": [" "], "True": ["False"], "False": ["True"], " // ": [" % "],
    " min(": [" max("], " max(": [" min("],
}
NARROWER_TYPES = ["int", "short"]


@dataclass(frozen=True)
class Mutant:
    kind: str
    description: str
    source: str
    line: int = 0  # From 1, when the change is to one line.


def _changes(code: str) -> Iterator[tuple[str, str]]:
    def spliced(match: "re.Match[str]", text: str) -> str:
        return code[:match.start()] + text + code[match.end():]

    for old, replacements in SWAPS.items():
        for match in re.finditer(re.escape(old), code):
            for new in replacements:
                yield "operator", spliced(match, new)
    for match in re.finditer(r"(?<![\w.])-?\d+\b", code):
        for step in (-1, 1):
            yield "constant", spliced(match, str(int(match[0]) + step))
    for match in re.finditer(r"(?:(?<= < )|(?<= <= )|(?<= >= )|(?<= > ))[A-Za-z_]\w*(?=[;)]| &&)", code):
        for sign in "-+":
            yield "bound", spliced(match, f"{match[0]} {sign} 1")
    for match in re.finditer(r"long long(?! *&)", code):
        for narrower in NARROWER_TYPES:
            yield "narrower type", spliced(match, narrower)
    is_declaration = re.match(r"\s*(const|constexpr|using|[\w:<>]+( long)? \w+( =|;|\())", code)
    if code.startswith(" ") and code.endswith(";") and code.strip() != "};" and not is_declaration:
        yield "dropped statement", ""


def mutants_of(source: str) -> list[Mutant]:
    """Lines that read input are left alone: their checks guard against inputs that are never legal."""
    lines = source.splitlines()
    is_python = source.startswith("# ")
    mutants = []
    for number, line in enumerate(lines):
        code = re.split(r"(?:^|\s)# " if is_python else "//", line)[0].rstrip()
        if code.startswith("#") or "scanf" in code or '"""' in code:
            continue
        for kind, changed in _changes(code):
            shown = f"`{changed.strip()}`" if changed else f"without `{code.strip()}`"
            text = "\n".join([*lines[:number], changed, *lines[number + 1:], ""])
            mutants.append(Mutant(kind, f"line {number + 1}: {shown}", text, number + 1))
    return mutants
