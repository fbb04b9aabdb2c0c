# shark-copy (마법사 상어와 복제, 23290) with one misread rule. `bokgi check` names it.
from collections import Counter

FISH = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
SHARK = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def swim():
    moved = Counter()
    for (r, c, d), count in fish.items():
        for turn in range(8):
            nd = (d - turn) % 8
            nr, nc = r + FISH[nd][0], c + FISH[nd][1]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark and not smell[nr][nc]:
                r, c, d = nr, nc, nd
                break
        moved[r, c, d] += count
    return moved


def dfs(r, c, path, eaten):
    global best, best_path
    if len(path) == 3:
        if eaten > best:
            best, best_path = eaten, path
        return
    for dr, dc in SHARK:
        nr, nc = r + dr, c + dc
        if 0 <= nr < 4 and 0 <= nc < 4 and not visited[nr][nc]:
            visited[nr][nc] = True
            dfs(nr, nc, path + [(nr, nc)], eaten + sum(fish[nr, nc, d] for d in range(8)))
            visited[nr][nc] = False


m, s = map(int, input().split())
fish = Counter(tuple(int(word) - 1 for word in input().split()) for _ in range(m))
shark = tuple(int(word) - 1 for word in input().split())
smell = [[0] * 4 for _ in range(4)]
visited = [[False] * 4 for _ in range(4)]

for _ in range(s):
    copies = fish
    fish = swim()
    best, best_path = -1, []
    dfs(*shark, [], 0)
    for r, c in best_path:
        for d in range(8):
            if fish.pop((r, c, d), 0):
                smell[r][c] = 3
    shark = best_path[-1]
    smell = [[max(left - 1, 0) for left in row] for row in smell]
    fish += copies

print(sum(fish.values()))
