"""Measure words.spelling_error on a labelled file: python scripts/bench/spelling_errors.py FILE.tsv

The file has a heading line and the columns word, typed and kind.
"""

import argparse
import csv
import statistics
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from trainer import words
from trainer.errors import not_one_of
from trainer.words.spelling_errors import KINDS


class Case(NamedTuple):
    word: str
    typed: str
    expected: str
    found: str
    reason: str
    seconds: float


def judged(word: str, typed: str, expected: str) -> Case:
    if expected not in KINDS:
        raise SystemExit(not_one_of("kind", expected, KINDS))
    start = time.process_time()
    error = words.spelling_error(word, typed)
    found, reason = (error.kind, error.reason) if error else ("right", "")
    return Case(word, typed, expected, found, reason, time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each disagreement")
    arguments = parser.parse_args()
    with arguments.file.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
    cases = [judged(*row[:3]) for row in rows if row]
    labelled, named = Counter(c.expected for c in cases), Counter(c.found for c in cases)
    agreed = Counter(case.found for case in cases if case.found == case.expected)
    print(f"{'kind':14} labelled  named  agreed")
    for kind in KINDS:
        print(f"{kind:14} {labelled[kind]:8} {named[kind]:6} {agreed[kind]:7}")
    print(f"{agreed.total()} of {len(cases)} agree: {agreed.total() / len(cases):.1%}")
    print(f"median {1000 * statistics.median(case.seconds for case in cases):.1f} ms of CPU a call")
    for case in cases:
        if arguments.misses and case.found != case.expected:
            print(f"{case.word} {case.typed}: {case.expected}, not {case.found}. {case.reason}")


if __name__ == "__main__":
    main()
