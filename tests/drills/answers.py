"""Wrong answers to any question."""

from itertools import combinations, permutations, product

from trainer.drills.marking import judge
from trainer.errors import Refusal


def possible_answers(question):
    places = range(len(question.options))
    match question.kind:
        case "type":
            return ["moon", "duck", "fish", "hat"]
        case "write":
            return ["moon", "duck", "fish", "hat", "moose"]
        case "bins":
            return map(list, product(range(len(question.bins)), repeat=len(places)))
        case "split":
            return map(list, combinations(range(1, len(question.word)), len(question.right)))
        case "tiles" if question.columns:
            sizes = range(2, len(question.columns) + 1)
            return (list(some) for size in sizes for some in combinations(places, size))
        case "tiles":
            return map(list, permutations(places, len(question.right)))
        case _:
            return [[place] for place in places]


def wrong_answer(question, tried=()):
    for given in possible_answers(question):
        try:
            if given not in tried and judge(question, given).correct is False:
                return given
        except Refusal:
            continue
    raise LookupError(f"no wrong answer is left for {question}")
