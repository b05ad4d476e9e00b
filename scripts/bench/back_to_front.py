"""Checks Back to Front's accents against WikiPron, and counts kinds given to random answers.

Run from the repository's root: python -m scripts.bench.back_to_front WIKIPRON_SYLLABLES.tsv

The file has the columns word, us and uk, in IPA with spaces between sounds and bars between
readings.
"""

import argparse
import csv
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from scripts.bench.read_questions import questions, random_answer
from trainer.activities.reversal.sound_pairs import pairs
from trainer.drills.marking import judge
from trainer.errors import Refusal
from trainer.words import flipping
from trainer.words.phones import Phones

_SHARED = """
    a+ɪ AY, a+ʊ AW, e+ɪ EY, ɔ+ɪ OY, o+ʊ OW, ə+ʊ OW, ɜ+ɹ ER, ɜ ER, ɝ ER, ɚ ER, æ AE, a AE, ɑ AA,
    ɔ AO, ɛ EH, e EH, ɪ IH, i IY, ʊ UH, u UW, ʌ AH, ə AH, o AO, t͡ʃ CH, d͡ʒ JH, ʃ SH, ʒ ZH, θ TH,
    ð DH, ŋ NG, ɹ R, ɡ G, j Y, h HH, ʍ W, ɒ O
"""
_ARPABET = {ipa.replace("+", " "): sound for ipa, sound in map(str.split, _SHARED.split(","))}
QUESTIONS = 1400


def _phones(ipa: str) -> Phones:
    rest, said = ipa.replace("ː", "").replace("\u032f", "").split(), []
    while rest:
        size = 2 if " ".join(rest[:2]) in _ARPABET else 1
        said.append(_ARPABET.get(" ".join(rest[:size]), rest[0].upper()))
        rest = rest[size:]
    return tuple(said)


def accents(file: Path) -> None:
    with file.open(encoding="utf-8") as lines:
        rows = {row["word"]: row for row in csv.DictReader(lines, delimiter="\t")}
    for accent in ("us", "uk"):
        listed = {word: set(map(_phones, row[accent].split("|"))) for word, row in rows.items()}
        ours = {word: said[0] for word in rows if (said := flipping.sayings(word, accent)[0])}
        unlike = [word for word, said in ours.items() if said not in listed[word]]
        print(f"{accent}: {len(ours) - len(unlike)} of {len(ours)} words agree. Not:", *unlike)
        keys = [pair for pair in pairs() if set(pair) <= listed.keys()]
        bad = [(a, b) for a, b in keys if not {said[::-1] for said in listed[a]} & listed[b]]
        print(f"{accent}: {len(keys) - len(bad)} of {len(keys)} keys flip, of {len(pairs())}", *bad)


def random_kinds() -> None:
    chance, wrong, named = Random(16), Counter[str](), Counter[str]()
    for _, question in islice(questions("reversal", chance), QUESTIONS):
        try:
            verdict = judge(question, random_answer(question, chance))
        except Refusal:
            continue
        if verdict.correct is False and question.kind != "self":
            for group in ("all", question.form):
                wrong[group] += 1
                named[group] += verdict.error != "other"
    for group, count in wrong.items():
        print(f"{group}: {named[group]} of {count} random wrong answers get a named kind")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wikipron", type=Path)
    accents(parser.parse_args().wikipron)
    random_kinds()
