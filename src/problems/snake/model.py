# snake (뱀, 3190): a plain solution that follows the rules step by step.
from collections import deque
from typing import Deque, Dict, List, Tuple

Board = List[List[int]]

EMPTY, APPLE, BODY = 0, 1, 2
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # Clockwise from right.
QUARTERS = {"D": 1, "L": -1}


def read_board() -> Board:
    size = int(input())
    board = [[EMPTY] * size for _ in range(size)]
    for _ in range(int(input())):
        row, column = map(int, input().split())
        board[row - 1][column - 1] = APPLE
    return board


def read_turns() -> Dict[int, int]:
    turns: Dict[int, int] = {}
    for _ in range(int(input())):
        when, letter = input().split()
        turns[int(when)] = QUARTERS[letter]
    return turns


def shrink(board: Board, body: Deque[Tuple[int, int]]) -> None:
    r, c = body.popleft()
    board[r][c] = EMPTY


def play(board: Board, turns: Dict[int, int]) -> int:
    """The second in which the snake crashes."""
    size = len(board)
    body = deque([(0, 0)])
    board[0][0] = BODY
    heading = 0
    second = 0
    while True:
        second += 1
        dr, dc = MOVES[heading]
        head_r, head_c = body[-1]
        r, c = head_r + dr, head_c + dc
        if not (0 <= r < size and 0 <= c < size) or board[r][c] == BODY:
            return second
        eats = board[r][c] == APPLE
        body.append((r, c))
        board[r][c] = BODY
        if not eats:
            shrink(board, body)
        heading = (heading + turns.get(second, 0)) % 4


def main() -> None:
    board = read_board()
    turns = read_turns()
    print(play(board, turns))


main()
