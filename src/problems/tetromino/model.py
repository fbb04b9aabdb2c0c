# tetromino (테트로미노, 14500): a plain solution that tries every form in every place.
from typing import List, Tuple

Board = List[List[int]]
Form = List[Tuple[int, int]]

FORMS = [
    # I and O
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    # T
    [(0, 0), (0, 1), (0, 2), (1, 1)],
    [(0, 1), (1, 0), (1, 1), (2, 1)],
    [(0, 1), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (2, 0)],
    # L
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 0), (1, 1), (1, 2)],
    # L, mirrored
    [(0, 1), (1, 1), (2, 0), (2, 1)],
    [(0, 0), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (0, 1), (1, 0), (2, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 2)],
    # S
    [(0, 1), (0, 2), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (1, 1), (2, 1)],
    # S, mirrored
    [(0, 0), (0, 1), (1, 1), (1, 2)],
    [(0, 1), (1, 0), (1, 1), (2, 0)],
]


def best_place(board: Board, form: Form) -> int:
    # Unpacked once: a loop over the four cells would be too slow for 4.7 million placements.
    (r1, c1), (r2, c2), (r3, c3), (r4, c4) = form
    rows, columns = len(board), len(board[0])
    best = 0
    for r in range(rows - max(r1, r2, r3, r4)):
        row1, row2, row3, row4 = board[r + r1], board[r + r2], board[r + r3], board[r + r4]
        for c in range(columns - max(c1, c2, c3, c4)):
            covered = row1[c + c1] + row2[c + c2] + row3[c + c3] + row4[c + c4]
            if covered > best:
                best = covered
    return best


def main() -> None:
    rows = int(input().split()[0])
    board = [list(map(int, input().split())) for _ in range(rows)]
    print(max(best_place(board, form) for form in FORMS))


main()
