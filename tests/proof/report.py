"""The measurements as Markdown, each beside its target."""

from dataclasses import dataclass
from typing import Iterable, Iterator, Optional, Sequence

from behaviour import Difference
from combinations import Combination
from locating import Planted, median_lines
from mutants import SLIP, Trial
from search import PAPER_NUMBERS


@dataclass(frozen=True)
class Share:
    name: str
    outcomes: Sequence[tuple[str, bool]]  # Each with its problem.
    target: Optional[float] = None  # The least share, or 0 for "never".

    @property
    def is_missed(self) -> bool:
        hits = sum(hit for _, hit in self.outcomes)
        if self.target is None:
            return False
        return hits > 0 if self.target == 0 else hits < self.target * len(self.outcomes)

    def row(self, problems: list[str]) -> list[str]:
        def fraction(slugs: list[str]) -> str:
            hits = [hit for slug, hit in self.outcomes if slug in slugs]
            return f"{sum(hits)}/{len(hits)}"

        if not self.outcomes:
            return [self.name, *[""] * len(problems), "not measured", ""]
        percent = 100 * sum(hit for _, hit in self.outcomes) / len(self.outcomes)
        target = "" if self.target is None else f"{self.target:.0%}, {'**missed**' if self.is_missed else 'met'}"
        return [self.name, *(fraction([slug]) for slug in problems), f"{fraction(problems)} ({percent:.1f}%)", target]


def shares(combinations: list[Combination], trials: list[Trial]) -> list[Share]:
    faulty = [trial for trial in trials if trial.is_caught or trial.missed_failure]
    caught = [trial for trial in trials if trial.is_caught]

    def exact(size: int) -> list[tuple[str, bool]]:
        return [(each.problem, each.is_exact) for each in combinations if len(each.mistakes) == size]

    def catching(some: Iterable[Trial]) -> list[tuple[str, bool]]:
        return [(trial.problem, trial.is_caught) for trial in some]

    return [
        Share("Pairs named exactly", exact(2), 0.95),
        Share("Triples named exactly", exact(3), 0.95),
        Share("Non-equivalent mutants caught", catching(faulty), 0.99),
        Share("… mechanical ones", catching(trial for trial in faulty if trial.mutant.kind != SLIP)),
        Share("… guarded slips", catching(trial for trial in faulty if trial.mutant.kind == SLIP)),
        Share(f"Caught and shrunk to at most {PAPER_NUMBERS} numbers",
              [(trial.problem, trial.is_on_paper) for trial in caught]),
        Share("… where so short a failing input is known",
              [(trial.problem, trial.is_on_paper) for trial in caught if trial.is_on_paper or trial.paper_failure], 1),
        Share("Caught and given a name", [(trial.problem, bool(trial.verdict.mistakes)) for trial in caught]),
        Share("Caught and given a false name", [(trial.problem, bool(trial.refutation)) for trial in caught], 0),
    ]


def locating_shares(planted: list[Planted], beside: list[tuple[str, bool, bool]]) -> list[Share]:
    unnamed = [each for each in planted if not each.verdict.mistakes]
    return [
        Share("Planted slips named, mended or pointed at", [(each.problem, each.is_found) for each in planted], 0.9),
        *(Share(f"… in {ending}", [(each.problem, each.is_found) for each in planted if each.ending == ending])
          for ending in sorted({each.ending for each in planted})),
        Share("Unnamed ones mended at their line", [(each.problem, each.is_mended_at_its_line) for each in unnamed], 0.85),
        Share("Sure and right", [(each.problem, each.mutant.line in each.lines) for each in unnamed if each.is_sure], 0.97),
        Share("Edits that fail with another seed", [(each.problem, each.bad_edit) for each in unnamed], 0),
        Share("A known mistake named beside a slip", [(problem, named) for problem, named, _ in beside]),
        Share("… or given a false name", [(problem, false) for problem, _, false in beside], 0),
    ]


def planted_shortfall(each: Planted) -> Optional[str]:
    fault = "its edit fails" if each.bad_edit else None if each.is_found else f"pointed at {each.lines}"
    return fault and f"{each.problem}{each.ending}, {each.mutant.description}: {fault}"


def _names(mistakes: Iterable[str]) -> str:
    return " + ".join(f"`{mistake}`" for mistake in sorted(mistakes)) or "nothing"


def _shown(found: Difference) -> str:
    size = len(found.text.split())
    text = f"`{' / '.join(found.text.splitlines())}`" if size <= 2 * PAPER_NUMBERS else f"an input of {size} numbers"
    return f"{text} gives {found.first or 'no output'}, not {found.second}"


def combination_shortfall(each: Combination) -> Optional[str]:
    return None if each.is_exact else f"{each.problem}, {_names(each.mistakes)}: named {_names(each.verdict.mistakes)}"


def trial_shortfall(trial: Trial) -> Optional[str]:
    mutant = f"{trial.problem}, {trial.mutant.description}"
    if trial.missed_failure:
        return f"{mutant}: accepted, but {_shown(trial.missed_failure)}"
    if trial.refutation:
        return f"{mutant}: named {_names(trial.verdict.mistakes)}, but {_shown(trial.refutation)}"
    if trial.paper_failure:
        return f"{mutant}: not shrunk, though {_shown(trial.paper_failure)}"
    return None


def markdown(problems: list[str], measures: list[Share], combinations: list[Combination], trials: list[Trial],
             planted: list[Planted]) -> Iterator[str]:
    header = ["Measure", *problems, "All", "Target"]
    for row in [header, ["---"] * len(header), *(share.row(problems) for share in measures)]:
        yield f"| {' | '.join(row)} |"
    yield from ["", f"Median lines pointed at: {median_lines(planted)}"]
    lists = {
        "Shortfalls": list(filter(None, [*map(combination_shortfall, combinations), *map(trial_shortfall, trials),
                                         *map(planted_shortfall, planted)])),
        "Survivors counted as equivalent": [f"{trial.problem}, {trial.mutant.description}" for trial in trials
                                            if not trial.is_caught and not trial.missed_failure],
    }
    for title, items in lists.items():
        yield from ["", f"### {title}", ""]
        yield from [f"- {item}" for item in items] or ["None."]
