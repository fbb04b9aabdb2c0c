# fishbowls (어항 정리, 23291): a plain solution that follows the rules step by step.
# A layout is a list of columns, left to right, each bottom to top.
import sys


def top_up(row):
    fewest = min(row)
    for i in range(len(row)):
        if row[i] == fewest:
            row[i] += 1


def side_by_side(row):
    return [[fish] for fish in row]


def stack(columns):
    return [columns[1] + columns[0]] + columns[2:]


def roll(columns):
    while True:
        block = [column for column in columns if len(column) >= 2]
        tail = columns[len(block):]
        height = len(block[0])
        if height > len(tail):
            return columns
        for y in range(height):
            for column in reversed(block):
                tail[y].append(column[y])
        columns = tail


def fold(columns):
    half = len(columns) // 2
    left, right = columns[:half], columns[half:]
    for x in range(half):
        lifted = left[half - 1 - x]
        right[x] = right[x] + lifted[::-1]
    return right


def fold_up(columns):
    for _ in range(2):
        columns = fold(columns)
    return columns


def touching_pairs(columns):
    pairs = []
    for x, column in enumerate(columns):
        for y in range(len(column)):
            if x + 1 < len(columns) and y < len(columns[x + 1]):
                pairs.append((x, y, x + 1, y))
            if y + 1 < len(column):
                pairs.append((x, y, x, y + 1))
    return pairs


def exchange(before):
    after = [column[:] for column in before]
    for x, y, nx, ny in touching_pairs(before):
        gap = before[x][y] - before[nx][ny]
        moved = gap // 5 if gap > 0 else -(-gap // 5)
        after[x][y] -= moved
        after[nx][ny] += moved
    return after


def flatten(columns):
    return [fish for column in columns for fish in column]


def main():
    n, k, *row = map(int, sys.stdin.read().split())
    rounds = 0
    while max(row) - min(row) > k:
        top_up(row)
        row = flatten(exchange(roll(stack(side_by_side(row)))))
        row = flatten(exchange(fold_up(side_by_side(row))))
        rounds += 1
    print(rounds)


main()
