# dice (주사위 굴리기, 14499): a plain solution that follows the rules step by step.
import sys
from typing import List

TOP, BOTTOM, NORTH, SOUTH, EAST, WEST = range(6)
MOVES = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
# The side that the top face tips towards, and the side opposite.
SIDES = {1: (EAST, WEST), 2: (WEST, EAST), 3: (NORTH, SOUTH), 4: (SOUTH, NORTH)}


def roll(die: List[int], command: int) -> None:
    front, back = SIDES[command]
    die[front], die[BOTTOM], die[back], die[TOP] = die[TOP], die[front], die[BOTTOM], die[back]


def touch(board: List[List[int]], r: int, c: int, die: List[int]) -> None:
    if board[r][c] == 0:
        board[r][c] = die[BOTTOM]
    else:
        die[BOTTOM] = board[r][c]
        board[r][c] = 0


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    rows, columns, r, c, count = (next(numbers) for _ in range(5))
    board = [[next(numbers) for _ in range(columns)] for _ in range(rows)]
    die = [0] * 6
    for _ in range(count):
        command = next(numbers)
        dr, dc = MOVES[command]
        if not (0 <= r + dr < rows and 0 <= c + dc < columns):
            continue
        r, c = r + dr, c + dc
        roll(die, command)
        touch(board, r, c, die)
        print(die[TOP])


main()
