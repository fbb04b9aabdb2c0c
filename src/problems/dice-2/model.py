# dice-2 (주사위 굴리기 2, 23288): a plain solution that follows the rules step by step.
from typing import List

Board = List[List[int]]

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # Clockwise from east.
EAST, SOUTH, WEST, NORTH, TOP, BOTTOM = range(6)  # The first four are headings as well as faces.


def is_inside(board: Board, r: int, c: int) -> bool:
    return 0 <= r < len(board) and 0 <= c < len(board[0])


def bounce(board: Board, r: int, c: int, heading: int) -> int:
    dr, dc = MOVES[heading]
    return heading if is_inside(board, r + dr, c + dc) else (heading + 2) % 4


def roll(die: List[int], front: int) -> None:
    back = (front + 2) % 4
    die[front], die[BOTTOM], die[back], die[TOP] = die[TOP], die[front], die[BOTTOM], die[back]


def region_size(board: Board, start_r: int, start_c: int) -> int:
    number = board[start_r][start_c]
    seen = {(start_r, start_c)}
    region = [(start_r, start_c)]
    for r, c in region:
        for dr, dc in MOVES:
            near_r, near_c = r + dr, c + dc
            if (near_r, near_c) in seen or not is_inside(board, near_r, near_c):
                continue
            if board[near_r][near_c] == number:
                seen.add((near_r, near_c))
                region.append((near_r, near_c))
    return len(region)


def steer(heading: int, face: int, number: int) -> int:
    if face > number:
        return (heading + 1) % 4
    if face < number:
        return (heading - 1) % 4
    return heading


def main() -> None:
    rows, _, moves = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(rows)]
    die = [3, 5, 4, 2, 1, 6]
    r, c, heading = 0, 0, EAST
    score = 0
    for _ in range(moves):
        heading = bounce(board, r, c, heading)
        dr, dc = MOVES[heading]
        r, c = r + dr, c + dc
        roll(die, heading)
        size = region_size(board, r, c)
        score += board[r][c] * size
        heading = steer(heading, die[BOTTOM], board[r][c])
    print(score)


main()
