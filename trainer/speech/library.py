"""The sound for an utterance. Each piece is the pack's, this machine's own, or a stand-in.

A clip that is one recording needs neither numpy nor a speech library, so those are imported late.
"""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from trainer.errors import Refusal
from trainer.speech import natural, pack, script
from trainer.speech.clips import ClipNames, Utterance

SLOW = "-slow"
MP3, WAV = "audio/mpeg", "audio/wav"
_FEWEST_WORDS_OF_A_SENTENCE = 3


@dataclass(frozen=True)
class Clip:
    data: bytes
    media_type: str
    # None once every piece is recorded. Until then, what voice.js needs to use a device's voice:
    # the accent, and the text, start and end of each stretch that such a voice may read.
    stand_in: dict[str, Any] | None = None


def clip_for(folder: Path, name: str, *, as_wav: bool = False) -> Clip | None:
    """None if there is no such clip. Raises a Refusal if it needs a voice that cannot start."""
    usual_name = name.removesuffix(SLOW)
    utterance = ClipNames(folder).utterance(usual_name)
    if utterance is None:
        return None
    if not all(recording(piece) or natural.has_failed(piece) for piece in script.pieces(utterance)):
        natural.record_later(folder, usual_name)
    return clip_of(utterance, slow=name != usual_name, as_wav=as_wav)


def recorded_word(folder: Path, name: str) -> Clip | None:
    """A word's or a sound's clip, if it has only to be read from a file."""
    utterance = ClipNames(folder).utterance(name)
    if utterance is None or utterance.kind not in ("phones", "pure"):
        return None
    found = _recordings(utterance)
    return Clip(found[0], MP3) if len(found) == 1 and found[0] else None


def clip_of(utterance: Utterance, *, slow: bool = False, as_wav: bool = False) -> Clip:
    recordings = _recordings(utterance)
    if len(recordings) == 1 and recordings[0] and not (slow or as_wav):
        return Clip(recordings[0], MP3)
    return _joined(utterance, recordings, slow)


def recording(piece: Utterance) -> bytes | None:
    try:
        return pack.clip(piece) or natural.clip(piece)
    except OSError:  # a shard of the pack has gone, as the teacher's page says
        return natural.clip(piece)


def _recordings(utterance: Utterance) -> tuple[bytes | None, ...]:
    """None while a rival lacks its recording: the one natural voice would mark the right choice."""
    is_fair = all(map(recording, script.rivals(utterance)))
    return tuple(recording(piece) if is_fair else None for piece in script.pieces(utterance))


@lru_cache(maxsize=100)  # a class asks for the same clips
def _joined(utterance: Utterance, recordings: tuple[bytes | None, ...], slow: bool) -> Clip:
    try:
        from trainer.speech import audio, slowing, stand_in
    except (ImportError, OSError) as problem:
        raise Refusal(f"The voice cannot start on this machine: {problem}") from problem

    pieces = script.timed(utterance)
    sounds: list[audio.Samples] = []
    stretches = []
    for number, ((piece, _), mp3) in enumerate(zip(pieces, recordings, strict=True)):
        if number:
            sounds.append(audio.silence(pieces[number - 1].pause))
        if mp3:
            sound = audio.as_played(mp3)
            sounds.append(slowing.slowed(sound) if slow else sound)
            continue
        start = sum(map(len, sounds)) / audio.RATE
        sounds.append(stand_in.said(piece, slow))
        end = start + len(sounds[-1]) / audio.RATE
        if piece.kind == "text" and (len(pieces) > 1 or _is_sentence(piece.content)):
            stretches.append(
                {"text": piece.content, "start": round(start, 3), "end": round(end, 3)}
            )
    # No browser decodes a file with no samples, which text with no letters would give.
    wav = audio.to_wav(audio.joined([*sounds, audio.silence(0.01)]))
    details = {"accent": utterance.accent, "slow": slow, "stretches": stretches}
    return Clip(wav, WAV, None if all(recordings) else details)


def _is_sentence(text: str) -> bool:
    """A word or a short phrase that the dictionary lacks comes as text too."""
    return len(text.split()) >= _FEWEST_WORDS_OF_A_SENTENCE or text.endswith((".", "!", "?"))
