# merge-tiles (2048 (Easy), 12100): a plain solution that tries every sequence of moves.
from typing import List

Board = List[List[int]]

MOST_MOVES = 5
DIRECTIONS = "UDLR"


def slide(line: List[int]) -> List[int]:
    return [tile for tile in line if tile]


def merge(tiles: List[int]) -> List[int]:
    merged: List[int] = []
    may_merge = False
    for tile in tiles:
        if may_merge and merged[-1] == tile:
            merged[-1] = 2 * tile
            may_merge = False
        else:
            merged.append(tile)
            may_merge = True
    return merged


def pack(tiles: List[int], size: int) -> List[int]:
    return tiles + [0] * (size - len(tiles))


def move_left(line: List[int]) -> List[int]:
    tiles = slide(line)
    tiles = merge(tiles)
    return pack(tiles, len(line))


def transpose(board: Board) -> Board:
    return [list(column) for column in zip(*board)]


def move(board: Board, direction: str) -> Board:
    if direction == "L":
        return [move_left(row) for row in board]
    if direction == "R":
        return [move_left(row[::-1])[::-1] for row in board]
    return transpose(move(transpose(board), "L" if direction == "U" else "R"))


def largest(board: Board) -> int:
    return max(max(row) for row in board)


def search(board: Board, moves: int) -> int:
    if moves == MOST_MOVES:
        return largest(board)
    best = 0
    for direction in DIRECTIONS:
        after = move(board, direction)
        best = max(best, search(after, moves + 1))
    return best


def main() -> None:
    board = [list(map(int, input().split())) for _ in range(int(input()))]
    print(search(board, 0))


main()
