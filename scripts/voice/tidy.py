"""Drops what the pack no longer needs, and lists its words for the drills.

python -m scripts.voice.tidy
"""

from scripts.voice import shards, wanted
from trainer.speech import kokoro, pack
from trainer.speech.clips import Utterance
from trainer.words import recorded


def listing() -> str:
    turned, with_wrong = set(wanted.backwards()), wanted.with_wrong_readings()

    def marks(word: str) -> str:
        wrong = recorded.WRONG_READINGS * with_wrong.get(word, 0)
        return recorded.BACKWARDS * (word in turned) + wrong

    return "".join(f"{word} {marks(word)}".strip() + "\n" for word in sorted(wanted.forwards()))


if __name__ == "__main__":
    recorded.LIST.write_text(listing(), "utf-8", newline="\n")
    for accent in kokoro.VOICES:
        held = {Utterance(*key, accent) for key in pack.places(accent)}
        shards.drop(accent, held.difference(wanted.pieces(accent)))
