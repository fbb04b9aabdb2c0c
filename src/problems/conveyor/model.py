# conveyor (컨베이어 벨트 위의 로봇, 20055): a plain solution that follows the rules step by step.
from typing import List


def unload(robots: List[bool]) -> None:
    robots[-1] = False


def turn(belt: List[int], robots: List[bool]) -> None:
    belt.insert(0, belt.pop())
    robots.insert(0, robots.pop())
    unload(robots)


def walk(belt: List[int], robots: List[bool]) -> None:
    for place in reversed(range(len(robots) - 1)):
        if robots[place] and not robots[place + 1] and belt[place + 1] > 0:
            robots[place] = False
            robots[place + 1] = True
            belt[place + 1] -= 1
    unload(robots)


def load(belt: List[int], robots: List[bool]) -> None:
    if belt[0] > 0:
        robots[0] = True
        belt[0] -= 1


def main() -> None:
    length, limit = map(int, input().split())
    belt = list(map(int, input().split()))
    robots = [False] * length
    rounds = 0
    while belt.count(0) < limit:
        rounds += 1
        turn(belt, robots)
        walk(belt, robots)
        load(belt, robots)
    print(rounds)


main()
