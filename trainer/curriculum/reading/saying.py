"""What the teacher listens for. It is never on the screen that the pupil reads from."""

from trainer.curriculum.reading.slots import Item, made_up_words, spellings_of
from trainer.words.taught_spellings import letters_and_sound, shown

# In a made-up word, any sound that the letters usually spell is right.
_EITHER = {
    "oo": "moon or book",
    "ow": "cow or snow",
    "ea": "sea or head",
    "ie": "pie or chief",
    "ou": "out or soup",
    "ew": "chew or few",
    "ue": "blue or cue",
    "u_e": "rude or cube",
    "ei": "veil or seize",
    "th": "thin or this",
}
_OPEN = ("a /ay/", "i /igh/", "o /oa/", "u /oo/", "u /yoo/")


def sounded_out(item: Item, accent: str) -> str:
    return " ".join(letters_and_sound(name)[1] for name in spellings_of(item, accent))


def hint(item: Item) -> str:
    """For a made-up word: its rhyme, and any other reading that is as good."""
    if not item.made_up or not (listed := made_up_words().get(item.word)):
        return ""
    parts = [f"rhymes with {listed.rhyme}"]
    for name in listed.spellings:
        letters, sound = letters_and_sound(name)
        if letters in _EITHER and sound != "/uh/":
            parts.append(f"{shown(letters)} as in {_EITHER[letters]}")
        elif name in _OPEN:
            parts.append(f"{letters} long or short")
    return "; ".join(dict.fromkeys(parts))
