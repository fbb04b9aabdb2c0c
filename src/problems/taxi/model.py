# taxi (스타트 택시, 19238): a plain solution with one breadth-first search for each leg of a fare.
from typing import Dict, List, Optional, Tuple

Board = List[List[int]]
Cell = Tuple[int, int]

OPEN = 0
UNREACHED = -1
FAILED = -1
SIDES = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def distances_from(board: Board, start: Cell) -> Board:
    size = len(board)
    distances = [[UNREACHED] * size for _ in range(size)]
    distances[start[0]][start[1]] = 0
    queue = [start]
    for r, c in queue:
        for dr, dc in SIDES:
            next_r, next_c = r + dr, c + dc
            if 0 <= next_r < size and 0 <= next_c < size:
                if distances[next_r][next_c] == UNREACHED and board[next_r][next_c] == OPEN:
                    distances[next_r][next_c] = distances[r][c] + 1
                    queue.append((next_r, next_c))
    return distances


def choose(board: Board, taxi: Cell, goals: Dict[Cell, Cell]) -> Optional[Tuple[int, Cell]]:
    """The distance and the origin of the next rider."""
    distances = distances_from(board, taxi)
    riders = [(distances[r][c], (r, c)) for r, c in goals if distances[r][c] != UNREACHED]
    return min(riders, default=None)


def work(board: Board, taxi: Cell, goals: Dict[Cell, Cell], fuel: int) -> int:
    while goals:
        rider = choose(board, taxi, goals)
        if rider is None:
            return FAILED
        approach, origin = rider
        fuel -= approach
        if fuel < 0:
            return FAILED
        r, c = goals.pop(origin)
        ride = distances_from(board, origin)[r][c]
        if ride == UNREACHED or ride > fuel:
            return FAILED
        fuel -= ride
        taxi = r, c
        fuel += 2 * ride
    return fuel


def read_cells() -> List[Cell]:
    numbers = [int(word) - 1 for word in input().split()]
    return list(zip(numbers[::2], numbers[1::2]))


def main() -> None:
    size, count, fuel = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(size)]
    [taxi] = read_cells()
    goals = {}
    for _ in range(count):
        origin, goal = read_cells()
        goals[origin] = goal
    print(work(board, taxi, goals, fuel))


main()
