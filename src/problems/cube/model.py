# cube (큐빙, 5373): a plain solution that follows the rules step by step.
from typing import List

Cube = List[List[str]]

FACES = "UDFBLR"
COLOURS = "wyrogb"
U, D, F, B, L, R = range(6)
SPIN = [6, 3, 0, 7, 4, 1, 8, 5, 2]
# The strips round each face, in the order in which a clockwise turn passes them on.
STRIPS = {
    U: [(F, [0, 1, 2]), (L, [0, 1, 2]), (B, [0, 1, 2]), (R, [0, 1, 2])],
    D: [(F, [6, 7, 8]), (R, [6, 7, 8]), (B, [6, 7, 8]), (L, [6, 7, 8])],
    F: [(U, [6, 7, 8]), (R, [0, 3, 6]), (D, [2, 1, 0]), (L, [8, 5, 2])],
    B: [(U, [2, 1, 0]), (L, [0, 3, 6]), (D, [6, 7, 8]), (R, [8, 5, 2])],
    L: [(U, [0, 3, 6]), (F, [0, 3, 6]), (D, [0, 3, 6]), (B, [8, 5, 2])],
    R: [(U, [8, 5, 2]), (B, [0, 3, 6]), (D, [8, 5, 2]), (F, [8, 5, 2])],
}


def solved() -> Cube:
    return [[colour] * 9 for colour in COLOURS]


def spin(cube: Cube, face: int) -> None:
    cube[face] = [cube[face][old] for old in SPIN]


def carry(cube: Cube, face: int) -> None:
    last, (i, j, k) = STRIPS[face][-1]
    held = cube[last][i], cube[last][j], cube[last][k]
    for side, (i, j, k) in STRIPS[face]:
        stickers = cube[side]
        lifted = stickers[i], stickers[j], stickers[k]
        stickers[i], stickers[j], stickers[k] = held
        held = lifted


def turn(cube: Cube, word: str) -> None:
    face = FACES.index(word[0])
    quarters = 1 if word[1] == "+" else 3
    for _ in range(quarters):
        spin(cube, face)
        carry(cube, face)


def show(cube: Cube) -> None:
    for first in (0, 3, 6):
        print("".join(cube[U][first:first + 3]))


def main() -> None:
    for _ in range(int(input())):
        cube = solved()
        input()
        for word in input().split():
            turn(cube, word)
        show(cube)


main()
