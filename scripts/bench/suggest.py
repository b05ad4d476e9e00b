"""Measure the suggestions, and the words settled without asking, on real misspellings.

python scripts/bench/suggest.py FILE... [--part tuning|held-out|all] [--misses]

Each line of a FILE is a misspelling, a tab and the word that was meant. The parts are split by
the meant word. A misspelling that is itself a word is left out, since spelling alone cannot
show it, and so is a meant word that `is_word` refuses.
"""

import argparse
import statistics
import time
import zlib
from collections import Counter
from pathlib import Path

from trainer import words
from trainer.drills import bank, judges
from trainer.drills.bank import Edge
from trainer.errors import Refusal
from trainer.words import lexicon, spelling
from trainer.words.word_edges import edge_sounds

PARTS = {"tuning": (0,), "held-out": (1,), "all": (0, 1)}


def read_pairs(files: list[Path], part: str) -> list[tuple[str, str]]:
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    pairs = dict.fromkeys(tuple(line.lower().split("\t")) for line in lines if line)
    return [
        (typed, meant)
        for typed, meant in pairs
        if zlib.crc32(meant.encode()) % 2 in PARTS[part]
        and words.is_word(meant)
        and not words.is_word(typed)
    ]


def is_same(word: str, meant: str) -> bool:
    return word == meant or word in lexicon.twin_spellings(meant)


def is_marked_wrong(typed: str, meant: str, edge: Edge) -> bool:
    """By the pupils' judge, in a question that the meant word answers."""
    filed = (
        one
        for sound in sorted(edge_sounds(meant, edge))
        for one in bank.by_sound(edge).get(sound, ())
    )
    partners = (
        one for one in filed if one != meant and bank.surely_matches(meant, one, edge, "us")
    )
    asked = next(partners, "")
    try:
        return bool(asked) and not judges.match_sound(asked, edge, typed).correct
    except Refusal:
        return False


def outcomes(typed: str, meant: str) -> dict[str, bool]:
    offered, settled = words.suggest(typed), spelling.understand(typed).word
    is_wrong = bool(settled) and not is_same(settled, meant)
    return {
        "meant word first": any(is_same(word, meant) for word in offered[:1]),
        "meant word among three": any(is_same(word, meant) for word in offered),
        "settled without asking": bool(settled),
        "settled as another word": is_wrong,
        "marked wrong, though its first sound fits": is_marked_wrong(typed, meant, "begin"),
        "marked wrong, though its last sound fits": is_marked_wrong(typed, meant, "end"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    pairs = read_pairs(options.files, options.part)
    counts: Counter[str] = Counter()
    seconds = []
    for typed, meant in pairs:
        start = time.process_time()
        spelling.understand(typed)
        seconds.append(time.process_time() - start)
        found = outcomes(typed, meant)
        counts.update(found)
        if options.misses and found["settled as another word"]:
            print(f"{typed} ({meant}): settled as {spelling.understand(typed).word}")
        elif options.misses and not found["meant word among three"]:
            print(f"{typed} ({meant}):", *words.suggest(typed))
    print(f"{len(pairs)} misspellings")
    for name, count in counts.items():
        print(f"{name}: {count / len(pairs):.1%} ({count:d})")
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"processor time: median {median * 1000:.0f} ms, 99th percentile {slow * 1000:.0f} ms")


if __name__ == "__main__":
    main()
