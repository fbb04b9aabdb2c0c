# marbles (구슬 탈출 2, 13460): a plain solution that searches the positions breadth first.
from collections import deque
from typing import List, Optional, Tuple

Board = List[List[str]]
Cell = Tuple[int, int]

WALL, HOLE = "#", "O"
MOST_TILTS = 10
MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find(board: Board, letter: str) -> Cell:
    return next((r, row.index(letter)) for r, row in enumerate(board) if letter in row)


def roll(board: Board, marble: Cell, other: Optional[Cell], dr: int, dc: int) -> Optional[Cell]:
    """Where the marble stops, or None if it drops."""
    r, c = marble
    while board[r + dr][c + dc] != WALL and (r + dr, c + dc) != other:
        r, c = r + dr, c + dc
        if board[r][c] == HOLE:
            return None
    return r, c


def tilt(board: Board, red: Cell, blue: Cell, dr: int, dc: int) -> Tuple[Optional[Cell], Optional[Cell]]:
    red_leads = (red[0] - blue[0]) * dr + (red[1] - blue[1]) * dc > 0
    if red_leads:
        new_red = roll(board, red, blue, dr, dc)
        return new_red, roll(board, blue, new_red, dr, dc)
    new_blue = roll(board, blue, red, dr, dc)
    return roll(board, red, new_blue, dr, dc), new_blue


def fewest_tilts(board: Board) -> int:
    red, blue = find(board, "R"), find(board, "B")
    seen = {(red, blue)}
    queue = deque([(red, blue, 0)])
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts == MOST_TILTS:
            break
        for dr, dc in MOVES:
            new_red, new_blue = tilt(board, red, blue, dr, dc)
            if new_blue is None:
                continue
            if new_red is None:
                return tilts + 1
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, tilts + 1))
    return -1


def main() -> None:
    rows = int(input().split()[0])
    board = [list(input()) for _ in range(rows)]
    print(fewest_tilts(board))


main()
