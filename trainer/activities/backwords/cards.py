"""The cards that a table of BACKWORDS is dealt from, as plain data."""

from collections.abc import Sequence

from trainer import words
from trainer.activities.backwords.state import COLOURS
from trainer.curriculum.decks import built_in
from trainer.drills.forms import OwnWord
from trainer.drills.pieces import may_reverse
from trainer.drills.word_rules import WordRules
from trainer.errors import Refusal
from trainer.games.class_words import ClassWords
from trainer.games.core import Json
from trainer.words.infant import infant_words_in
from trainer.words.respelling import respell

DECK_TITLES = {
    "backwords-easy": "BACKWORDS, easy",
    "backwords-hard": "BACKWORDS, hard",
    "exam-easy": "EXAM cards, easy",
    "exam-hard": "EXAM cards, hard",
}
# A class that has been taught fewer of the hard words than this has the easy ones as well.
ENOUGH_WORDS = {"backwords": 90, "exam": 36}
OWN_CLUE = "one of our class words"


def cards_for(options: Json, own: Sequence[OwnWord] = ()) -> Json:
    """Each of a teacher's words leads a card of its own, so that none of them goes unread."""
    level = "hard" if options.get("level") == "hard" else "easy"
    theirs = {entry.word: entry for entry in own if may_reverse(entry)}
    rules = ClassWords.from_json(options).rules
    deck = _word_cards(level, rules)
    ours = [card for card in deck if not any(part["word"] in theirs for part in card)] or deck
    own_cards = [
        [section(entry), *ours[-1 - index % len(ours)][1:]]
        for index, entry in enumerate(theirs.values())
    ]
    own_exams = [printed(entry) for entry in theirs.values() if entry.word != entry.word[::-1]]
    return {
        "words": [*own_cards, *ours[: max(len(ours) - len(own_cards), 0)]],
        "own_cards": len(own_cards),
        "exams": [
            *own_exams,
            *(card for card in _exams(level, rules) if card["word"] not in theirs),
        ],
        "own_exams": len(own_exams),
        "easy_exams": _exams("easy", rules) if level == "hard" else [],
    }


def _word_cards(level: str, rules: WordRules) -> list[list[Json]]:
    """A word that is held back leaves its colour, and the others of that colour move up."""
    colours = zip(*built_in(f"backwords-{level}"), strict=True)
    kept = ([section(entry) for entry in colour if _suits(entry, rules)] for colour in colours)
    if rules.taught:  # a colour may have few words left, so share them out afresh
        every = list(map(section, playable("backwords", level, rules)))
        kept = (every[at :: len(COLOURS)] for at in range(len(COLOURS)))
    cards = [list(card) for card in zip(*kept, strict=False)]
    if not cards and rules.taught and not rules.dropped:
        raise Refusal("The class has not been taught enough of this game's words yet.")
    if not cards:
        raise Refusal("Too many of this game's words are dropped. Bring some back under Words.")
    return cards


def _exams(level: str, rules: WordRules) -> list[Json]:
    return list(map(printed, playable("exam", level, rules)))


def playable(deck: str, level: str, rules: WordRules) -> list[OwnWord]:
    """The words of a built-in deck that suit the class."""
    found = [one for card in built_in(f"{deck}-{level}") for one in card if _suits(one, rules)]
    if level == "easy" or not rules.taught or len(found) >= ENOUGH_WORDS[deck]:
        return list(found)
    taken = {entry.word for entry in found}
    return [*found, *(one for one in playable(deck, "easy", rules) if one.word not in taken)]


def _suits(entry: OwnWord, rules: WordRules) -> bool:
    return rules.plays(entry.word) and not (rules.older and infant_words_in(entry.clue))


def section(entry: OwnWord) -> Json:
    return {**printed(entry), "clue": entry.clue or OWN_CLUE}


def printed(entry: OwnWord) -> Json:
    back = words.backwards(entry.word)
    return {
        "word": entry.word,
        "spelling": back.spelling,
        "respelling": respell(entry.reading) if entry.reading else back.respelling,
        "phones": list(entry.reading or back.phones),
    } | ({"said": list(entry.phones)} if entry.phones else {})
