"""Records pieces for the pack: again if a take is faulty, or if Whisper doubts a word."""

from collections.abc import Mapping, Sequence

from scripts.voice.whisper import Whisper
from trainer.speech import audio, faults, recording, takes
from trainer.speech.audio import Samples
from trainer.speech.clips import Utterance
from trainer.speech.kokoro import Kokoro
from trainer.words.phones import is_vowel

CHOOSER, WINDOW = "openai/whisper-base.en", 4
_SURE = 0.4
_CLEARLY_BETTER = 1.3
_MOST_SYLLABLES = 2  # a longer word has no near neighbour, and Whisper only doubts its rarity


def best_takes(
    voice: Kokoro,
    whisper: Whisper,
    pieces: Sequence[Utterance],
    spellings: Mapping[Utterance, Sequence[str]],
    most_takes: int,
) -> dict[Utterance, Samples]:
    """A piece with a fault in every take is left out."""
    best: dict[Utterance, tuple[float, Samples]] = {}
    for take in range(len(takes.TAKES[pieces[0].accent])):
        wanted = [
            one for one in pieces if one not in best or (take < most_takes and best[one][0] < _SURE)
        ]
        made = zip(wanted, recording.perform(voice, wanted, take), strict=True)
        sounds = {one: sound for one, sound in made if not faults.fault(one, sound)}
        words = [one for one in sounds if most_takes > 1 and one in spellings and _is_short(one)]
        heard = [audio.from_bytes(audio.to_mp3(sounds[one])) for one in words]
        found = whisper.chances(heard, [spellings[one] for one in words]) if words else []
        chances = dict(zip(words, found, strict=True))
        for one, sound in sounds.items():
            if one not in best or chances.get(one, 1) > best[one][0] * _CLEARLY_BETTER:
                best[one] = chances.get(one, 1), sound
    return {one: best[one][1] for one in pieces if one in best}


def _is_short(piece: Utterance) -> bool:
    return sum(map(is_vowel, piece.content.split())) <= _MOST_SYLLABLES
