# shark-copy (마법사 상어와 복제, 23290): a plain solution that follows the rules step by step.
# `fish` counts the fish with each (cell, heading); `scent` holds the round each scent was left in.
import sys
from collections import Counter
from itertools import product

HEADINGS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
UP, LEFT, DOWN, RIGHT = (-1, 0), (0, -1), (1, 0), (0, 1)
TIE_ORDER = [UP, LEFT, DOWN, RIGHT]


def step(cell, move):
    return cell[0] + move[0], cell[1] + move[1]


def on_board(cell):
    return 1 <= cell[0] <= 4 and 1 <= cell[1] <= 4


def swim(fish, shark, scent):
    after = Counter()
    for (cell, heading), count in fish.items():
        for turns in range(8):
            tried = (heading - turns) % 8
            target = step(cell, HEADINGS[tried])
            if on_board(target) and target != shark and target not in scent:
                after[target, tried] += count
                break
        else:
            after[cell, heading] += count
    return after


def routes_from(shark):
    for moves in product(TIE_ORDER, repeat=3):
        route = []
        cell = shark
        for move in moves:
            target = step(cell, move)
            if not on_board(target):
                break
            cell = target
            route.append(cell)
        else:
            yield route


def count_by_cell(fish):
    counts = Counter()
    for (cell, _), count in fish.items():
        counts[cell] += count
    return counts


def best_route(counts, shark):
    best, best_score = None, -1
    for route in routes_from(shark):
        scored = set(route)
        score = sum(counts[cell] for cell in scored)
        if score > best_score:
            best, best_score = route, score
    return best


def eat(fish, eaten, scent, now):
    for cell in eaten:
        for heading in range(8):
            if fish.pop((cell, heading), 0) > 0:
                scent[cell] = now


def fade(scent, now):
    return {cell: date for cell, date in scent.items() if date > now - 2}


def main():
    numbers = map(int, sys.stdin.read().split())
    m, s = next(numbers), next(numbers)
    fish = Counter()
    for _ in range(m):
        cell = next(numbers), next(numbers)
        fish[cell, next(numbers) - 1] += 1
    shark = next(numbers), next(numbers)
    scent = {}

    for now in range(1, s + 1):
        remembered = fish.copy()
        fish = swim(fish, shark, scent)
        counts = count_by_cell(fish)
        route = best_route(counts, shark)
        eat(fish, route, scent, now)
        shark = route[-1]
        scent = fade(scent, now)
        for (cell, heading), count in remembered.items():
            fish[cell, heading] += count
    print(sum(fish.values()))


main()
