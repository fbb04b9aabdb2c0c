"""Inputs for the proof, written apart from bokgi's own generators. Long ones may pass a million fish."""

from random import Random

# Rare starts whose count stays small yet never settles, so that late rounds show in the answer.
CREEPING = ["3 3 7\n4 4 8\n3 2\n", "2 3 7\n3 4 5\n1 2\n", "1 4 8\n2 3 5\n2 4\n", "2 4 7\n2 4 6\n4 3\n"]


def generate(random: Random) -> str:
    if random.random() < 0.05:
        return f"2 {random.randint(1, 100)}\n{random.choice(CREEPING)}"
    m = random.randint(1, random.choice([2, 5, 10, 10]))
    s = random.randint(1, random.choice([4, 10, 10, 20, 20, 30, 100]))
    lines = random.choice([[1, 2, 3, 4], [1, 2, 3, 4], [1, 4], [1, 2], [3, 4]])
    fish = "".join(f"{random.choice(lines)} {random.choice(lines)} {random.randint(1, 8)}\n" for _ in range(m))
    return f"{m} {s}\n{fish}{random.randint(1, 4)} {random.randint(1, 4)}\n"
