# cameras (감시, 15683): a plain solution that tries every facing of every camera.
from typing import List, Tuple

Board = List[List[int]]
Camera = Tuple[int, int, int]

WATCHED, FLOOR, WALL = -1, 0, 6
MOVES = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
FACINGS = {
    1: ["U", "R", "D", "L"],
    2: ["UD", "RL"],
    3: ["UR", "RD", "DL", "LU"],
    4: ["URD", "RDL", "DLU", "LUR"],
    5: ["URDL"],
}


def watch(before: Board, camera_r: int, camera_c: int, facing: str) -> Board:
    board = [row[:] for row in before]
    rows, columns = len(board), len(board[0])
    for direction in facing:
        dr, dc = MOVES[direction]
        r, c = camera_r + dr, camera_c + dc
        while 0 <= r < rows and 0 <= c < columns and board[r][c] != WALL:
            if board[r][c] == FLOOR:
                board[r][c] = WATCHED
            r, c = r + dr, c + dc
    return board


def count_unwatched(board: Board) -> int:
    return sum(row.count(FLOOR) for row in board)


def fewest_unwatched(board: Board, cameras: List[Camera]) -> int:
    if not cameras:
        return count_unwatched(board)
    r, c, kind = cameras[0]
    boards = [watch(board, r, c, facing) for facing in FACINGS[kind]]
    return min(fewest_unwatched(after, cameras[1:]) for after in boards)


def main() -> None:
    rows, columns = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    cameras = [(r, c, board[r][c]) for r in range(rows) for c in range(columns) if board[r][c] in FACINGS]
    print(fewest_unwatched(board, cameras))


main()
