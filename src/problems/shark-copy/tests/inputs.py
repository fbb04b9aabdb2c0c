"""Inputs for the proof, written apart from bokgi's own generators. Long ones may pass a million fish."""

from random import Random


def generate(random: Random) -> str:
    m = random.randint(1, random.choice([2, 5, 10, 10]))
    s = random.randint(1, random.choice([4, 10, 10, 20, 20, 30, 100]))
    lines = random.choice([[1, 2, 3, 4], [1, 2, 3, 4], [1, 4], [1, 2], [3, 4]])
    fish = "".join(f"{random.choice(lines)} {random.choice(lines)} {random.randint(1, 8)}\n" for _ in range(m))
    return f"{m} {s}\n{fish}{random.randint(1, 4)} {random.randint(1, 4)}\n"
