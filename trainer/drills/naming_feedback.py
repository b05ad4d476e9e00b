"""What to tell a pupil who took a backwards word for another, and the kind of error to record.

They have another go, so no reason names the word. Nor does one repeat their whole answer.
"""

from trainer.drills.bank import Accent, Edge
from trainer.drills.slips import first_slip, shared_start
from trainer.words import (
    accents,
    fitness,
    heteronyms,
    lexicon,
    phonics,
    spelling_by_ear,
    word_edges,
)
from trainer.words.phones import Phones, bare, is_vowel

_MIRRORED = frozenset("bdpq")
_FEWEST_TO_TELL = 3  # with fewer letters or sounds, any guess is one slip away


def after_naming(
    word: str, guess: str, heard: Phones = (), accent: Accent = "any"
) -> tuple[str, str]:
    """`heard` is the backwards reading, if the pupil had only that and saw no letters."""
    return _after_hearing(word, guess, heard, accent) if heard else _after_seeing(word, guess)


def _after_seeing(word: str, guess: str) -> tuple[str, str]:
    shown = word[::-1]
    start = f"Start with the last letter that you see, **{word[0]}**, and work back."
    if guess == shown:
        return f"You copied it, so it is still backwards. {start}", "not_reversed"
    if sorted(guess) == sorted(word):
        return _jumbled_letters(word, guess, start), "order"
    if reason := _one_letter_out(word, guess):
        return reason, "missing_sound" if _lacks_a_sound(word, guess) else "other"
    if right := shared_start(guess, word):
        return f"{_good_start(word, right)} {_go_on(word, guess, right)}", "other"
    if guess[0] == shown[0]:
        return f"You began with **{guess[0]}**, the first letter that you see. {start}", "other"
    if (right := shared_start(guess[::-1], shown)) > 1:
        ending = _quoted(word[-right:], word)
        return f"Your ending{ending} is right, but not your start. {start}", "other"
    return f"Your word starts with **{guess[0]}**, but this one does not. {start}", "other"


def _jumbled_letters(word: str, guess: str, start: str) -> str:
    slip = first_slip(guess, word)
    if slip.kind == "swapped":
        return (
            f"You have the right letters, but **{slip.given}** and **{slip.wanted}** have changed "
            "places. Swap them back."
        )
    if guess[1:-1] == word[-2:0:-1]:
        return "You turned the two ends round, but not the middle. Turn the middle round too."
    if not slip.at:
        return f"You have the right letters, but not in order. {start}"
    return f"You have the right letters. {_good_start(word, slip.at)} {_next_letter(slip.at)}"


def _one_letter_out(word: str, guess: str) -> str:
    kind, at, given, wanted = first_slip(guess, word)
    if len(guess) < _FEWEST_TO_TELL:
        return ""
    if kind == "missing":
        place = f"after **{word[at - 1]}**" if at else "at the start"
        return f"Nearly! You left out a letter {place}. {_next_letter(at)}"
    if kind == "extra":
        return f"Nearly! You have one **{given}** too many. Use only the letters that you see."
    if kind == "changed" and {given, wanted} <= _MIRRORED:
        return (
            f"Nearly! You have **{given}** in place of **{wanted}**. Only the order turns round, "
            "so keep each letter as you see it."
        )
    if kind == "changed":
        return f"Nearly! One letter is wrong: your **{given}**. {_next_letter(at)}"
    return ""


def _lacks_a_sound(word: str, guess: str) -> bool:
    """Lat for late leaves out a letter, but no sound."""
    is_short = first_slip(guess, word).kind == "missing"
    return is_short and {slip.fault for slip in spelling_by_ear.slips(word, guess)} == {"missing"}


def _good_start(word: str, right: int) -> str:
    return f"Your start{_quoted(word[:right], word)} is right."


def _quoted(part: str, word: str) -> str:
    return "" if part == word or fitness.is_rude(part) else f", **{part}**,"


def _go_on(word: str, guess: str, right: int) -> str:
    if right == len(word):
        return "Then you added more. Use only the letters that you see."
    if right == len(guess):
        return f"Then you stopped too soon. Keep going until you have {len(word)} letters."
    return f"But **{guess[right]}** does not come next. {_next_letter(right)}"


def _next_letter(done: int) -> str:
    if not done:
        return "Start with the last letter that you see."
    return f"Count {done + 1} letters from the right to find the one that you need."


def _after_hearing(word: str, guess: str, heard: Phones, accent: Accent) -> tuple[str, str]:
    """The letters were turned round, so what was heard may end unlike the word's start."""
    said = [bare(phones) for phones in lexicon.pronunciations(guess, accent)]
    heard, start = bare(heard), where_it_starts(word, heard, accent)
    if guess == word[::-1] or heard in said:
        return f"That is what you heard, so it is still backwards. {start}", "not_reversed"
    if not said or not fitness.is_word(guess):
        if len(guess) >= _FEWEST_TO_TELL and first_slip(guess, word).kind != "astray":
            return "That is very close. Say your word slowly, and check how you wrote it.", "other"
        return f"I don't know the word that you wrote. {start}", "other"
    if not (wanted := lexicon.pronunciations(word, accent)):
        return f"Your word would not sound like that backwards. {start}", "other"
    return _same_sounds(said[0], bare(wanted[0]), start) or (
        _by_edges(word, guess, heard, accent, start),
        "other",
    )


def where_it_starts(word: str, heard: Phones, accent: Accent) -> str:
    """A next step, or a hint."""
    if not (name := _edge_name(word, "begin", accent)):
        return "Listen again, and try another first sound."
    if _last_heard(heard) & word_edges.edge_sounds(word, "begin", accent):
        return f"What you hear ends with {name}, so start your word with that."
    return f"The word that you need starts with {name}. Listen again."


def _where_it_ends(word: str, heard: Phones, accent: Accent) -> str:
    if not is_vowel(heard[0]) and word_edges.edge_sounds(word, "end", accent) == {heard[0]}:
        return "Listen to the start of what you hear: that is how the word ends."
    if name := _edge_name(word, "end", accent):
        return f"The word that you need ends with {name}. Listen again."
    return "Listen again, and try another last sound."


def _last_heard(heard: Phones) -> set[str]:
    """A last r is part of the vowel before it, and a last vowel may be said in many ways."""
    return {sound for sound in heard[-1:] if sound != "R" and not is_vowel(sound)}


def _edge_name(word: str, edge: Edge, accent: Accent) -> str:
    """Empty unless everyone with this accent would give it the one name."""
    found = {
        names[0 if edge == "begin" else -1]
        for one in accents.named(accent)
        for said in lexicon.pronunciations(word, one)[:1]
        for names in phonics.names(word, said, one)
    }
    return min(found) if len(found) == 1 and not heteronyms.is_doubtful(word) else ""


def _same_sounds(said: Phones, wanted: Phones, start: str) -> tuple[str, str] | None:
    slip = first_slip(said, wanted)
    if len(said) < _FEWEST_TO_TELL:
        return None
    if sorted(said) == sorted(wanted):
        then = "Listen again, and work back from the end." if slip.at else start
        return f"Your word has the right sounds, but in another order. {then}", "order"
    if slip.kind == "missing":
        then = "Listen again for the one that you left out." if slip.at else start
        return f"Nearly! The word has one more sound than yours. {then}", "missing_sound"
    if slip.kind == "extra":
        return "Nearly! Your word has one sound too many. Listen again, and take it out.", "other"
    return None


def _by_edges(word: str, guess: str, heard: Phones, accent: Accent, start: str) -> str:
    def shared(edge: Edge) -> frozenset[str]:
        return word_edges.edge_sounds(word, edge, accent) & word_edges.edge_sounds(
            guess, edge, accent
        )

    begins, ends = shared("begin"), shared("end")
    if begins and ends:
        return "Your word starts and ends with the right sounds. Listen again for the middle."
    if begins:
        return (
            f"Your word starts with the right sound{_named(begins)} but it ends wrongly. "
            f"{_where_it_ends(word, heard, accent)}"
        )
    if ends:
        return f"Your word ends with the right sound{_named(ends)} but it starts wrongly. {start}"
    first = word_edges.edge_sounds(guess, "begin", accent)
    if first & set(heard[-1:]) - {"R"}:
        return f"You started with the last sound that you heard, but this word is tricky. {start}"
    if first & set(heard[:1]):
        return f"You started with the first sound that you heard, not the last. {start}"
    return f"Your first sound{_named(first, '')} is not the right one. {start}"


def _named(found: frozenset[str], otherwise: str = ",") -> str:
    is_plain = len(found) == 1 and not is_vowel(min(found))
    return f", {phonics.label(min(found))}," if is_plain else otherwise
