"""`trainer.say`: a word or a sentence, in the voice that pupils hear."""

from itertools import groupby

from IPython.display import Audio

from trainer.errors import Refusal, not_one_of
from trainer.speech import library, script
from trainer.speech.clips import Utterance
from trainer.words import fitness, lexicon

ACCENTS = ("us", "uk")
LONGEST_TEXT = 600


def say(text: str = "", accent: str = "us", **unknown: object) -> Audio:
    """A player for the notebook. Its `data` is the bytes of a mono MP3 or WAV."""
    for name in unknown:
        raise not_one_of("argument", name, ("text", "accent"))
    if accent not in ACCENTS:
        raise not_one_of("accent", accent, ACCENTS)
    if not isinstance(text, str):
        raise Refusal(f"What to say must be text, not {text!r:.40}.")
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"The voice says at most {LONGEST_TEXT} characters, not {len(text):,}.")
    text = " ".join(text.encode(errors="replace").decode().split())
    if not any(map(str.isalnum, text)):
        raise Refusal("There is nothing to say: give a word or a sentence.")
    is_word = text[0].isalpha() and text[-1].isalpha() and " " not in text  # not "-ly" or "un-"
    if is_word and (known := lexicon.pronunciations(text, accent)):
        utterance = Utterance("phones", " ".join(known[0]), accent, text)
    else:
        utterance = Utterance("text", text, accent)
    if fitness.is_rude(text) or _sounds_out_something_rude(utterance):
        raise Refusal("That may be taken as rude, so the voice does not say it.")
    clip = library.clip_of(utterance)
    player = Audio(clip.data)  # type: ignore[no-untyped-call]
    player.mimetype = clip.media_type  # IPython takes any bytes for a WAV
    return player


def _sounds_out_something_rude(utterance: Utterance) -> bool:
    """Text can name sounds between slashes, and those in a row are heard as a word."""
    runs = groupby(script.pieces(utterance), key=lambda piece: piece.kind == "pure")
    sounds = (" ".join(piece.content for piece in run) for is_pure, run in runs if is_pure)
    return any(
        fitness.says_rude_word(tuple(one.replace("AH_BROAD", "AA").split())) for one in sounds
    )
