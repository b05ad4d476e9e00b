"""Count innocent text that is called rude, or is not repeated on a screen.

python scripts/bench/refusals.py FILE...     (one text a line, up to any tab)
"""

import sys
from pathlib import Path

from trainer.words import fitness


def main(paths: list[str]) -> None:
    for path in map(Path, paths):
        lines = path.read_text(encoding="utf-8").splitlines()
        texts = {line.partition("\t")[0] for line in lines if line.strip()}
        rude = sum(map(fitness.is_meant_rudely, texts))
        quiet = sum(not fitness.may_echo(text) for text in texts)
        print(f"{path.name}: of {len(texts)}, {rude} called rude and {quiet} not repeated")


if __name__ == "__main__":
    main(sys.argv[1:])
