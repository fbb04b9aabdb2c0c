"""Inputs for the proof, written apart from bokgi's own generators."""

from random import Random


def generate(random: Random) -> str:
    n = 4 * random.choice([1, random.randint(1, 4), random.randint(1, 25), random.randint(1, 25)])
    width = random.choice([0, 1, 4, 5, 11, 30, 200, 9999, 9999])
    low = random.choice([1, 10000 - width, random.randint(1, 10000 - width)])
    if random.random() < 0.25:
        row = random.choices([low, low + width], [random.random(), random.random()], k=n)
    else:
        row = random.choices(range(low, low + width + 1), k=n)
    if random.random() < 0.15:
        row.sort(reverse=random.random() < 0.5)
    return f"{n} {random.randint(0, 10)}\n{' '.join(map(str, row))}\n"
