# firestorm (마법사 상어와 파이어스톰, 20058): a plain solution that follows the rules step by step.
from typing import List, Tuple

Board = List[List[int]]

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def destination(i: int, j: int, side: int) -> Tuple[int, int]:
    return j, side - 1 - i


def rotate(board: Board, side: int) -> Board:
    size = len(board)
    turned = [[0] * size for _ in range(size)]
    corners = [(top, left) for top in range(0, size, side) for left in range(0, size, side)]
    for i in range(side):
        for j in range(side):
            to_i, to_j = destination(i, j, side)
            for top, left in corners:
                turned[top + to_i][left + to_j] = board[top + i][left + j]
    return turned


def melt(board: Board) -> None:
    # A frame of bare cells saves millions of bounds tests. It shifts the indices by one.
    frame = [False]
    edge = frame * (len(board) + 2)
    icy = [edge] + [frame + [ice > 0 for ice in row] + frame for row in board] + [edge]
    for r, row in enumerate(board):
        above, here, below = icy[r:r + 3]
        for c, ice in enumerate(row):
            if ice > 0 and above[c + 1] + below[c + 1] + here[c] + here[c + 2] < 3:
                row[c] -= 1


def lump_sizes(board: Board) -> List[int]:
    unseen = {(r, c) for r, row in enumerate(board) for c, ice in enumerate(row) if ice > 0}
    sizes = []
    while unseen:
        lump = [unseen.pop()]
        for r, c in lump:
            for dr, dc in SIDES:
                near = r + dr, c + dc
                if near in unseen:
                    unseen.remove(near)
                    lump.append(near)
        sizes.append(len(lump))
    return sizes


def main() -> None:
    power = int(input().split()[0])
    board = [list(map(int, input().split())) for _ in range(2 ** power)]
    for level in map(int, input().split()):
        board = rotate(board, 2 ** level)
        melt(board)
    print(sum(sum(row) for row in board))
    print(max(lump_sizes(board), default=0))


main()
