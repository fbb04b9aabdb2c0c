"""Edits to the model solutions that several topics share."""

TRUNCATED_MEAN = "sum(remaining) / count", "sum(remaining) // count"
ROUND_BEFORE_CHECK = "while max(row)", "while rounds == 0 or max(row)"
FOLD_MIRRORS_ONLY = "lifted[::-1]", "lifted"
NO_REVISIT = "if not on_board(target):", "if not on_board(target) or target in route:"
WRONG_TIE_ORDER = "[UP, LEFT, DOWN, RIGHT]", "[UP, DOWN, LEFT, RIGHT]"

# These match nothing in the catalogue.
GAINS_TWO = {
    "discs.py": ("disc[j] += 1", "disc[j] += 2"),
    "discs.cpp": ("value += 1", "value += 2"),
    "discs.java": ("disc[j]++", "disc[j] += 2"),
    "discs.c": ("discs[i][j] += 1", "discs[i][j] += 2"),
}
