"""Measure same_sound against a file of first and last sounds, beside CMUdict's first entry.

python scripts/bench/sounds.py FILE [--misses]

FILE is tab-separated, with the columns word, dialect (us or uk), first and last. A sound is
ARPAbet without stress, and "|" separates alternatives. Every pair of words is scored: a pair
matches when the two words share a sound at that edge.
"""

import argparse
import csv
import itertools
from collections import Counter
from pathlib import Path

import pronouncing

from trainer.words.phones import bare
from trainer.words.sounds import same_sound
from trainer.words.word_edges import edge_sounds

Sounds = frozenset[str]


def judged(word: str, edge: str, accent: str) -> Sounds:
    """The sounds that same_sound compares; none for a word that it will not judge."""
    verdict = same_sound(word, word, edge, accent)
    return edge_sounds(verdict.spelling or word, edge, accent) if verdict else frozenset()


def first_entry(word: str, edge: str) -> Sounds:
    said = [bare(each.partition("#")[0].split()) for each in pronouncing.phones_for_word(word)]
    return frozenset(phones[0 if edge == "begin" else -1] for phones in said[:1])


def precision_and_recall(words: list[tuple[Sounds, Sounds]]) -> str:
    """Each word is (its true sounds, the sounds found). Words alike in both are counted at once."""
    pairs: Counter[tuple[bool, bool]] = Counter()
    groups = Counter(words)
    for a, b in itertools.combinations_with_replacement(groups, 2):
        count = groups[a] * (groups[a] - 1) // 2 if a == b else groups[a] * groups[b]
        pairs[bool(a[0] & b[0]), bool(a[1] & b[1])] += count
    hits = pairs[True, True]
    precision = hits / max(hits + pairs[False, True], 1)
    return f"{precision:.2%} / {hits / max(hits + pairs[True, False], 1):.2%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="count the disagreements by kind")
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    print("precision / recall  words  trainer           CMUdict's first entry")
    for accent, (edge, column) in itertools.product(
        ("us", "uk"), (("begin", "first"), ("end", "last"))
    ):
        truth = {r["word"]: frozenset(r[column].split("|")) for r in rows if r["dialect"] == accent}
        ours = [(sounds, judged(word, edge, accent)) for word, sounds in truth.items()]
        theirs = [(sounds, first_entry(word, edge)) for word, sounds in truth.items()]
        scores = f"{precision_and_recall(ours):18}{precision_and_recall(theirs)}"
        print(f"{accent} {edge:16}{len(truth):6}  {scores}")
        if arguments.misses:
            kinds = Counter((*sorted(a), "heard as", *sorted(b)) for a, b in ours if a != b)
            for kind, count in kinds.most_common(12):
                print(f"    {count:4} {' '.join(kind)}")


if __name__ == "__main__":
    main()
