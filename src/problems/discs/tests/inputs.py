"""Inputs for the proof, written apart from bokgi's own generators."""

from random import Random


def generate(random: Random) -> str:
    def size(least: int) -> int:
        return 50 if random.random() < 0.02 else random.randint(least, random.choice([2, 3, 4, 6, 6, 10, 50]))

    n, m, t = size(2), size(2), size(1)
    width = random.choice([0, 1, 2, 3, 5, 9, 30, 200, 999])
    low = random.choice([1, 1, 1000 - width, random.randint(1, 1000 - width)])
    lines = [[n, m, t]]
    lines += [random.choices(range(low, low + width + 1), k=m) for _ in range(n)]
    lines += [[random.randint(2, n), random.randint(0, 1), random.randint(1, m - 1)] for _ in range(t)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)
