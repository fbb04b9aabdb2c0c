# yut (주사위 윷놀이, 17825): a plain solution that tries every piece for every roll.
from functools import lru_cache
from typing import List

START, FINISH = "s0", "f0"  # A name is a letter for the track and then the score.
TRACKS = [
    [START] + [f"o{score}" for score in range(2, 41, 2)] + [FINISH],
    ["a13", "a16", "a19", "m25"],
    ["b22", "b24", "m25"],
    ["c28", "c27", "c26", "m25"],
    ["m25", "m30", "m35", "o40"],
]
SHORTCUTS = {"o10": "a13", "o20": "b22", "o30": "c28"}
NEXT = {cell: after for track in TRACKS for cell, after in zip(track, track[1:])}
SCORES = {cell: int(cell[1:]) for track in TRACKS for cell in track}


@lru_cache(maxsize=None)  # The search makes the same few moves a million times.
def move(cell: str, roll: int) -> str:
    cell = SHORTCUTS.get(cell, NEXT[cell])
    for _ in range(roll - 1):
        if cell != FINISH:
            cell = NEXT[cell]
    return cell


def best_total(pieces: List[str], rolls: List[int], turn: int, total: int) -> int:
    if turn == len(rolls):
        return total
    best = 0
    for piece, cell in enumerate(pieces):
        if cell == FINISH:
            continue
        target = move(cell, rolls[turn])
        blocked = target in pieces
        if target == FINISH or not blocked:
            pieces[piece] = target
            best = max(best, best_total(pieces, rolls, turn + 1, total + SCORES[target]))
            pieces[piece] = cell
    return best


def main() -> None:
    rolls = list(map(int, input().split()))
    print(best_total([START] * 4, rolls, 0, 0))


main()
