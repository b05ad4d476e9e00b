"""Which recordings are one slip of the ear from a rude word, and whether Whisper makes the slip."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import cycle

import pronouncing

from scripts.voice.whisper import Whisper
from trainer.speech import audio
from trainer.speech.clips import Utterance
from trainer.speech.slowing import slowed
from trainer.words import fitness, rude_sounds
from trainer.words.phones import Phones, bare

KINDS = ("P B T D K G", "F V TH DH HH", "S Z SH ZH CH JH", "M N NG", "L R W Y")
KIND = {sound: kind for kind in KINDS for sound in kind.split()}


def with_a_gap(sounds: Phones) -> Iterator[Phones]:
    """Words that differ only by two sounds of one kind have one of these in common."""
    for at, sound in enumerate(sounds):
        yield (*sounds[:at], KIND.get(sound, "vowel"), *sounds[at + 1 :])


def one_short(sounds: Phones) -> set[Phones]:
    return {sounds[:at] + sounds[at + 1 :] for at in range(len(sounds))}


@cache
def _rude() -> tuple[set[Phones], set[Phones], set[Phones]]:
    whole = {
        bare(sounds)
        for name in ("gravest", "grave", "strong", "mild", "alone")
        for sounds in rude_sounds.listed(name)
    }
    gapped = {one for sounds in whole for one in with_a_gap(sounds)}
    return whole, gapped, {one for sounds in whole for one in one_short(sounds)}


def is_near(piece: Utterance) -> bool:
    """By a sound added, dropped, or changed for one of its kind."""
    whole, gapped, shorter = _rude()
    sounds = tuple(sound[:2] for sound in bare(piece.content.split()))
    slips = sounds in shorter or whole & one_short(sounds) or gapped & {*with_a_gap(sounds)}
    return piece.kind == "phones" and bool(slips)


@cache
def _listener() -> Whisper:
    return Whisper(seconds=3)


def heard_as_rude(clips: Mapping[Utterance, bytes]) -> dict[Utterance, str]:
    """What was written, for each that sounds rude at either speed."""
    sounds = [audio.from_bytes(clip) for clip in clips.values()]
    texts = _listener().write([*sounds, *map(slowed, sounds)], most_tokens=3) if sounds else []
    return {
        piece: text
        for piece, text in zip(cycle(clips), texts)
        # Whisper sometimes masks what it takes for swearing.
        if ("*" in text or fitness.is_rude(text)) and not _is_homophone(piece, text)
    }


def _is_homophone(piece: Utterance, text: str) -> bool:
    """Then it was heard aright: no take of "come" can do better."""
    readings = (pronouncing.phones_for_word(word.strip(".,!?")) for word in text.split())
    own = bare(piece.content.split())
    return all(any(bare(one.split()) == own for one in found) for found in readings)
