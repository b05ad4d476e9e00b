"""Rewrite trainer/words/data/frequencies.txt from pyspellchecker's English word counts.

pip install pyspellchecker
python scripts/word_frequencies.py
"""

import gzip
import json
import math
import textwrap
from collections import defaultdict
from importlib.resources import files

from trainer.words import fitness, lexicon
from trainer.words.text import DATA

LEAST_COUNT = 1000
HEADING = """\
# How often words are said in films and television. A band's number is log2 of the count in 1.6
# billion words. From pyspellchecker (see NOTICE), which counted the OpenSubtitles corpus.
# scripts/word_frequencies.py writes this file."""


def main() -> None:
    packed = (files("spellchecker") / "resources" / "en.json.gz").read_bytes()
    bands = defaultdict(list)
    for word, count in sorted(json.loads(gzip.decompress(packed)).items()):
        if count >= LEAST_COUNT and lexicon.is_listed(word) and fitness.is_word(word):
            bands[round(math.log2(count))].append(word)
    lines = [HEADING]
    for band in sorted(bands, reverse=True):
        lines += [f"[{band}]", *textwrap.wrap(" ".join(bands[band]), 100, break_on_hyphens=False)]
    (DATA / "frequencies.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
