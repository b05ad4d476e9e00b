"""Read dictionary words backwards, and count what goes wrong and what is screened out.

python scripts/bench/backwards.py [STEP]     (every STEP-th dictionary word; by default all)
"""

import itertools
import sys
from collections import Counter

from trainer import words
from trainer.words import familiar, lexicon, rude_sounds
from trainer.words.phones import bare, is_sayable
from trainer.words.respelling import read_respelling
from trainer.words.reversal import is_palindrome, judge_reading


def main(step: int = 1) -> None:
    counts: Counter[str] = Counter()
    for word in itertools.islice(lexicon.all_words(), 0, None, step):
        back = words.backwards(word)
        forward = lexicon.pronunciations(word)[0]
        same_both_ways = is_palindrome(word) or bare(forward) == bare(back.phones)
        counts["words"] += 1
        counts["not sayable"] += not is_sayable(back.phones)
        counts["respelling reads back differently"] += bare(
            read_respelling(back.respelling)
        ) != bare(back.phones)
        counts["own respelling refused"] += not judge_reading(word, back.respelling)
        counts["forward word accepted"] += not same_both_ways and bool(judge_reading(word, forward))
        counts["not reversible"] += not words.is_reversible(word)
    refused = [word for word in familiar.known() if not words.is_reversible(word)]
    counts["familiar words"] = len(familiar.known())
    counts["of those, not reversible"] = len(refused)
    counts["of those, because our own reading sounds near a rude word"] = sum(
        rude_sounds.sounds_rude(words.backwards(word).phones) for word in refused
    )
    for name, count in counts.items():
        print(f"{count:7} {name}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
