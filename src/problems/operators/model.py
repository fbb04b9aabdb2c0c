# operators (연산자 끼워넣기, 14888): a plain solution that tries every order of the operators.
from typing import Iterator, List

SIGNS = "+-*/"


def orders(counts: List[int], placed: str) -> Iterator[str]:
    if not any(counts):
        yield placed
    for kind, sign in enumerate(SIGNS):
        if counts[kind] > 0:
            counts[kind] -= 1
            yield from orders(counts, placed + sign)
            counts[kind] += 1


def divide(value: int, number: int) -> int:
    # Python's // rounds down, not toward zero.
    return -(-value // number) if value < 0 else value // number


def evaluate(numbers: List[int], order: str) -> int:
    value = numbers[0]
    for sign, number in zip(order, numbers[1:]):
        if sign == "+":
            value += number
        elif sign == "-":
            value -= number
        elif sign == "*":
            value *= number
        else:
            value = divide(value, number)
    return value


def main() -> None:
    input()
    numbers = list(map(int, input().split()))
    counts = list(map(int, input().split()))
    results = [evaluate(numbers, order) for order in orders(counts, "")]
    largest, smallest = max(results), min(results)
    print(largest)
    print(smallest)


main()
