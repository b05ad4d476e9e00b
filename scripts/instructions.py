"""Rewrites trainer/speech/instructions.txt, the plain sentences that ship recorded.

    python -m scripts.instructions

It lists every fixed instruction, and the commonest hints, reasons and notices that fit.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from scripts.spoken_lines import Line, lines
from trainer.speech import fixed, script

ROUNDS = 10
WORDS_FOR_REASONS = 1100
_FEWEST_SUBJECTS = 4  # a piece that is said of fewer words than this is some word's own
_NOTICE_WEIGHT = 12  # a notice is gathered once, so count it as a reason that was met this often


def texts(line: Line) -> tuple[str, ...]:
    """Its pieces of plain text. Numbers ship whether or not a line has them."""
    said = (piece.content for piece in script.pieces(line.said) if piece.kind == "text")
    return tuple(text for text in said if not text.isdecimal())


def _words(pieces: Iterable[str]) -> int:
    return sum(len(piece.split()) for piece in pieces)


def _commonest(reasons: Sequence[Line], listed: set[str]) -> list[str]:
    """Whole utterances, so that none mixes two voices: those most often heard for their length."""
    subjects, heard = defaultdict(set), Counter()
    for line in reasons:
        for piece in texts(line):
            subjects[piece].add(line.word)
    for line in reasons:
        if not line.word:
            heard[texts(line)] += _NOTICE_WEIGHT
        elif all(len(subjects[piece]) >= _FEWEST_SUBJECTS for piece in texts(line)):
            heard[texts(line)] += 1
    chosen: list[str] = []
    while True:
        lacking: Counter[tuple[str, ...]] = Counter()
        for pieces, count in heard.items():
            lacking[tuple(dict.fromkeys(one for one in pieces if one not in listed))] += count
        room = WORDS_FOR_REASONS - _words(chosen)
        fitting = [pieces for pieces in lacking if 0 < _words(pieces) <= room]
        if not fitting:
            return chosen
        best = max(fitting, key=lambda pieces: lacking[pieces] / _words(pieces))
        chosen += best
        listed = listed | set(best)


def main() -> None:
    gathered = list(lines(ROUNDS))
    prompts = [text for line in gathered if line.is_fixed and line.word for text in texts(line)]
    others = [text for line in gathered if line.is_fixed for text in texts(line)]
    reasons = [line for line in gathered if not line.is_fixed]
    listed = dict.fromkeys([*prompts, *_commonest(reasons, set(others)), *others])
    fixed.INSTRUCTIONS.write_text("\n".join(listed) + "\n", encoding="utf-8", newline="\n")
    dealt = [line for line in reasons if line.word]
    whole = sum(all(text in listed for text in texts(line)) for line in dealt)
    print(f"{len(listed)} pieces, {_words(listed)} words.")
    print(f"They hold all the text of {whole} of the {len(dealt)} hints and reasons dealt.")


if __name__ == "__main__":
    main()
