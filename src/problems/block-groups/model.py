# block-groups (상어 중학교, 21609): a plain solution that follows the rules step by step.
from typing import List, Set, Tuple

Board = List[List[int]]
Cell = Tuple[int, int]

EMPTY, BLACK, RAINBOW = -2, -1, 0
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def flood(board: Board, start: Cell, colour: int) -> List[Cell]:
    size = len(board)
    seen = {start}
    group = [start]
    for r, c in group:
        for dr, dc in SIDES:
            near = near_r, near_c = r + dr, c + dc
            if 0 <= near_r < size and 0 <= near_c < size and board[near_r][near_c] in (colour, RAINBOW):
                if near not in seen:
                    seen.add(near)
                    group.append(near)
    return group


def find_groups(board: Board) -> List[List[Cell]]:
    groups = []
    covered: Set[Cell] = set()
    for r, row in enumerate(board):
        for c, block in enumerate(row):
            if block > RAINBOW and (r, c) not in covered:
                group = flood(board, (r, c), block)
                covered.update(group)
                if len(group) >= 2:
                    groups.append(group)
    return groups


def anchor(blocks: List[Cell]) -> Cell:
    return min(blocks)


def rank(board: Board, group: List[Cell]) -> Tuple[int, int, Cell]:
    coloured = [(r, c) for r, c in group if board[r][c] != RAINBOW]
    rainbows = len(group) - len(coloured)
    return len(group), rainbows, anchor(coloured)


def remove(board: Board, group: List[Cell]) -> None:
    for r, c in group:
        board[r][c] = EMPTY


def fall(board: Board) -> None:
    size = len(board)
    for c in range(size):
        landing = size - 1
        for r in reversed(range(size)):
            block = board[r][c]
            if block == BLACK:
                landing = r - 1
            elif block != EMPTY:
                board[r][c] = EMPTY
                board[landing][c] = block
                landing -= 1


def rotate(board: Board) -> Board:
    return [list(column) for column in zip(*board)][::-1]


def main() -> None:
    size = int(input().split()[0])
    board = [list(map(int, input().split())) for _ in range(size)]
    score = 0
    while True:
        groups = find_groups(board)
        if not groups:
            break
        best = max(groups, key=lambda group: rank(board, group))
        remove(board, best)
        score += len(best) ** 2
        fall(board)
        board = rotate(board)
        fall(board)
    print(score)


main()
