"""Records pieces for the pack: again if a take is faulty, or if Whisper doubts a word."""

from collections.abc import Mapping, Sequence

from scripts.voice import near_rude
from scripts.voice.whisper import Whisper
from trainer.speech import audio, faults, recording, takes
from trainer.speech.clips import Utterance
from trainer.speech.kokoro import Kokoro

CHOOSER, WINDOW = "openai/whisper-base.en", 3
_SURE = 0.25
_CLEARLY_BETTER = 1.3
_MOST_TAKES = 3  # for a doubt; a fault may use them all


def best_takes(
    voice: Kokoro,
    whisper: Whisper,
    pieces: Sequence[Utterance],
    spellings: Mapping[Utterance, Sequence[str]],
    screens: bool,
) -> dict[Utterance, bytes]:
    """Whisper hears the pieces that have spellings. One with a fault in every take is left out.

    If it `screens`, to be heard as rude is a fault too.
    """
    best: dict[Utterance, tuple[float, bytes]] = {}
    for take in range(len(takes.TAKES[pieces[0].accent])):
        wanted = [
            one
            for one in pieces
            if one not in best or (take < _MOST_TAKES and best[one][0] < _SURE)
        ]
        clips = {
            one: clip
            for one, clip in recording.faultless(voice, wanted, take).items()
            if not faults.fault(one, audio.as_played(clip))  # encoding can bring one out
        }
        risky = filter(near_rude.is_near, clips) if screens else ()
        for one in near_rude.heard_as_rude({one: clips[one] for one in risky}):
            del clips[one]
        words = [one for one in clips if one in spellings]
        heard = [audio.from_bytes(clips[one]) for one in words]
        found = whisper.chances(heard, [spellings[one] for one in words]) if words else []
        chances = dict(zip(words, found, strict=True))
        for one, clip in clips.items():
            if one not in best or chances.get(one, 1) > best[one][0] * _CLEARLY_BETTER:
                best[one] = chances.get(one, 1), clip
    return {one: best[one][1] for one in pieces if one in best}
