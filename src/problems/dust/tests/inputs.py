"""Inputs for the proof, written apart from bokgi's own generators."""

from random import Random


def generate(random: Random) -> str:
    def side() -> int:
        return 50 if random.random() < 0.02 else random.randint(6, random.choice([6, 7, 8, 10, 14, 50]))

    rows, columns = side(), side()
    seconds = random.randint(1, random.choice([2, 5, 10, 30, 30, 100]))
    if random.random() < 0.01:
        seconds = random.choice([1000, random.randint(100, 1000)])
    most, density = random.choice([4, 6, 20, 100, 1000, 1000]), random.choice([0.1, 0.5, 1])
    board = [[random.randint(0, most) * (random.random() < density) for _ in range(columns)] for _ in range(rows)]
    upper = random.randint(2, rows - 4)
    board[upper][0] = board[upper + 1][0] = -1
    return "".join(" ".join(map(str, line)) + "\n" for line in [[rows, columns, seconds], *board])
