# consulting (퇴사, 14501): a plain solution that fills a table from the last day back.
from typing import List

Jobs = List[List[int]]


def fits(day: int, length: int, days: int) -> bool:
    return day + length <= days


def free_again(day: int, length: int) -> int:
    return length + day


def best_pay(jobs: Jobs) -> int:
    days = len(jobs)
    best = [0] * (days + 1)  # Days count from 0, so best[days] is the day of leaving.
    for day in reversed(range(days)):
        length, pay = jobs[day]
        best[day] = best[day + 1]
        if fits(day, length, days):
            taken = pay + best[free_again(day, length)]
            best[day] = max(best[day], taken)
    return best[0]


def main() -> None:
    jobs = [list(map(int, input().split())) for _ in range(int(input()))]
    print(best_pay(jobs))


main()
