"""Measure words.parts on a labelled file: python scripts/bench/parts.py FILE.tsv

Each line is a word, a tab and its right splits: unhelpful<TAB>un+help+ful. Put | between splits
that are equally right, and the word itself for one that stays whole. A heading is skipped.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from trainer import words
from trainer.words import familiar
from trainer.words.root_list import members, reviewed_splits


@dataclass(frozen=True)
class Case:
    word: str
    expected: tuple[str, ...]
    found: str

    @property
    def outcome(self) -> str:
        if self.found in self.expected:
            return "right"
        return "split otherwise" if "+" in self.found else "left whole"


def judged(path: Path) -> list[Case]:
    rows = [line.split("\t") for line in path.read_text("utf-8-sig").lower().splitlines()]
    return [
        Case(word, tuple(splits.replace(" ", "").split("|")), "+".join(words.parts(word)))
        for word, splits, *_ in (row for row in rows if len(row) > 1)
        if not word.startswith("#") and (word != "word" or splits == "word")
    ]


def summary(cases: list[Case]) -> str:
    outcomes = [case.outcome for case in cases]
    shares = (
        f"{name} {outcomes.count(name) / (len(cases) or 1):6.1%}"
        for name in ("right", "left whole", "split otherwise")
    )
    return f"{len(cases):5} words  " + "  ".join(shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the words that are not right")
    arguments = parser.parse_args()
    cases = judged(arguments.file)
    listed = {*members(), *reviewed_splits()}
    unlisted = [case for case in cases if case.word not in listed]
    groups = {
        "all": cases,
        "in no list of splits": unlisted,
        "nor in words.csv": [case for case in unlisted if not familiar.level(case.word)],
    }
    for name, group in groups.items():
        print(f"{name:21}{summary(group)}")
    for case in cases:
        if arguments.misses and case.outcome != "right":
            print(f"{case.word}: {case.found}, not {' or '.join(case.expected)}")


if __name__ == "__main__":
    main()
