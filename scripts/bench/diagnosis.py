"""How often a kind of error is named for random answers, and how often a real one is found.

Run from the repository's root: python -m scripts.bench.diagnosis [SEED [PUPILS]]
"""

import sys
from collections import Counter
from itertools import islice
from random import Random

from scripts.bench.read_questions import questions
from tests.progress.confused import CONFUSIONS, patterns_of, pupil, random_miss, stock
from trainer import words
from trainer.drills import bank, catalogue
from trainer.progress.status import FORWARDS

PAIRS, QUESTIONS, STOCK = 3000, 900, 400


def typed_words(chance: Random) -> None:
    print(f"Random familiar words that do not match, given a kind (of {PAIRS:,} pairs):")
    for edge in bank.EDGES:
        for accent in ("us", "uk"):
            shares = []
            for level in (2, 5):
                pairs = (chance.sample(bank.known(level), 2) for _ in range(PAIRS))
                judged = [words.same_sound(a, b, edge, accent) for a, b in pairs]
                kinds = [verdict.kind for verdict in judged if not verdict]
                shares.append(f"{1 - kinds.count('other') / len(kinds):.1%} to level {level}")
            print(f"  {edge}, {accent}: {', '.join(shares)}", flush=True)


def drills(chance: Random) -> None:
    print(f"Random wrong answers to {QUESTIONS} questions of each drill, given a kind:")
    for drill in catalogue.DRILLS:
        named, wrong = Counter[str](), Counter[str]()
        for _, question in islice(questions(drill, chance), QUESTIONS):
            how = "typed" if question.kind == "type" else "tapped"
            for _ in range(5 if how == "typed" else 1):
                if verdict := random_miss(question, chance):
                    wrong[how] += 1
                    named[how] += verdict.error != "other"
        shares = (f"{how} {named[how] / wrong[how]:.1%} of {wrong[how]}" for how in sorted(wrong))
        print(f"  {drill}: {', '.join(shares)}", flush=True)


def random_pupils(chance: Random, seed: int, pupils: int) -> None:
    print(f"Pupils whose errors are random ({pupils} for each of 30% and 60% wrong, 60 answers):")
    for skill in FORWARDS:
        count = Counter[str]()
        for careless in (0.3, 0.6) * pupils:
            made = pupil(stock(skill, STOCK, seed), chance, 60, careless)
            found = patterns_of(made)
            count["pattern"] += bool(found.in_skill(skill))
            count["pair"] += bool(found.confusions())
            kinds = [found.kind_of(one) for one in made if not one.correct]
            count.update(wrong=len(kinds), named=len(kinds) - kinds.count("other"))
        print(
            f"  {skill}: {count['pattern']} given a pattern, {count['pair']} a confused pair; "
            f"{count['named'] / count['wrong']:.1%} of wrong answers have a kind on the dashboard",
            flush=True,
        )


def confused_pupils(chance: Random, seed: int, pupils: int) -> None:
    print(f"Pupils with one confusion, found (and given another kind), of {pupils}:")
    for name, (kind, skills, confusion) in CONFUSIONS.items():
        for skill in skills:
            shares = []
            for answers in (30, 60):
                asked = stock(skill, STOCK, seed)
                made = (pupil(asked, chance, answers, 0.1, confusion) for _ in range(pupils))
                found = [one.kind for each in made if (one := patterns_of(each).in_skill(skill))]
                right, other = found.count(kind), len(found) - found.count(kind)
                shares.append(f"{right / pupils:.0%} ({other / pupils:.0%}) after {answers}")
            print(f"  {name}, {skill}: {', '.join(shares)}", flush=True)


def main(seed: int = 1, pupils: int = 200) -> None:
    chance = Random(seed)
    typed_words(chance)
    drills(chance)
    random_pupils(chance, seed, pupils)
    confused_pupils(chance, seed, pupils)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
