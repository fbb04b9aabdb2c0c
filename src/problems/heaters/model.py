# heaters (온풍기 안녕!, 23289): a plain solution that works out the wind once and then plays the rounds.
from typing import List, Set, Tuple

Board = List[List[int]]
Cell = Tuple[int, int]
Passages = Set[Tuple[Cell, Cell]]  # Every step that stays on the grid and crosses no wall.

WINDS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
PROBE = 5
LAST_ROUND = 100


def read_passages(rows: int, columns: int) -> Passages:
    pairs = {((r, c), (r - 1, c)) for r in range(1, rows) for c in range(columns)}
    pairs |= {((r, c), (r, c + 1)) for r in range(rows) for c in range(columns - 1)}
    walls = [tuple(map(int, input().split())) for _ in range(int(input()))]
    for row, column, kind in walls:
        r, c = row - 1, column - 1
        pairs.remove(((r, c), (r - 1, c) if kind == 0 else (r, c + 1)))
    return pairs | {(other, one) for one, other in pairs}


def onward(passages: Passages, cell: Cell, dr: int, dc: int) -> List[Cell]:
    r, c = cell
    ends = []
    for aside in (-1, 0, 1):
        via = r + aside * dc, c + aside * dr
        end = via[0] + dr, via[1] + dc
        if (via == cell or (cell, via) in passages) and (via, end) in passages:
            ends.append(end)
    return ends


def total_wind(layout: Board, passages: Passages) -> Board:
    gains = [[0] * len(row) for row in layout]
    heaters = [(r, c, kind) for r, row in enumerate(layout) for c, kind in enumerate(row) if kind in WINDS]
    for heater_r, heater_c, kind in heaters:
        dr, dc = WINDS[kind]
        front = {(heater_r + dr, heater_c + dc)}
        for strength in range(5, 0, -1):
            for r, c in front:
                gains[r][c] += strength
            front = {end for cell in front for end in onward(passages, cell, dr, dc)}
    return gains


def blow(board: Board, gains: Board) -> None:
    for r, row in enumerate(gains):
        for c, gain in enumerate(row):
            board[r][c] += gain


def mix(board: Board, passages: Passages) -> None:
    before = [row[:] for row in board]
    for r, row in enumerate(before):
        for c in range(len(row)):
            for near_r, near_c in (r, c + 1), (r + 1, c):
                if ((r, c), (near_r, near_c)) in passages:
                    # int rounds towards zero, so the amount is the same whichever cell is warmer.
                    flow = int((row[c] - before[near_r][near_c]) / 4)
                    board[r][c] -= flow
                    board[near_r][near_c] += flow


def cool(board: Board) -> None:
    rows, columns = len(board), len(board[0])
    edge = [(r, c) for r in (0, rows - 1) for c in range(columns)]
    edge += [(r, c) for r in range(1, rows - 1) for c in (0, columns - 1)]
    for r, c in edge:
        if board[r][c] > 0:
            board[r][c] -= 1


def play(layout: Board, passages: Passages, wanted: int) -> int:
    probes = [(r, c) for r, row in enumerate(layout) for c, kind in enumerate(row) if kind == PROBE]
    gains = total_wind(layout, passages)
    board = [[0] * len(row) for row in layout]
    for number in range(1, LAST_ROUND + 1):
        blow(board, gains)
        mix(board, passages)
        cool(board)
        if all(board[r][c] >= wanted for r, c in probes):
            return number
    return LAST_ROUND + 1


def main() -> None:
    rows, columns, wanted = map(int, input().split())
    layout = [list(map(int, input().split())) for _ in range(rows)]
    print(play(layout, read_passages(rows, columns), wanted))


main()
