# proctors (시험 감독, 13458): a plain solution that follows the rules step by step.
from typing import List


def rest(people: int, per_chief: int) -> int:
    return max(0, people - per_chief)


def assistants(uncovered: int, each: int) -> int:
    full, left_over = divmod(uncovered, each)
    return full + 1 if left_over else full


def count_proctors(rooms: List[int], per_chief: int, per_assistant: int) -> int:
    total = 0
    for people in rooms:
        uncovered = rest(people, per_chief)
        total += 1 + assistants(uncovered, per_assistant)
    return total


def main() -> None:
    input()
    rooms = list(map(int, input().split()))
    per_chief, per_assistant = map(int, input().split())
    answer = count_proctors(rooms, per_chief, per_assistant)
    print(answer)


main()
