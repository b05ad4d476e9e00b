"""A five-minute lesson for a small group, built from their own wrong answers."""

from dataclasses import dataclass
from itertools import chain, zip_longest
from random import Random

from trainer import words
from trainer.drills import bank, judges
from trainer.errors import Refusal
from trainer.progress.needs import Need, practice_words
from trainer.progress.phrases import focus_name
from trainer.words import affixes, sounds


@dataclass(frozen=True)
class Item:
    word: str
    answer: str  # what the teacher is listening for


@dataclass(frozen=True)
class MiniLessonPart:
    minutes: int
    title: str
    say: str
    items: list[Item]


_IDEAS = {
    "begin_sound": "Say a word slowly and stop as soon as your mouth has made one sound. "
    "That is its first sound.",
    "end_sound": "Say a word slowly, right to its end, and hold the sound that is left. "
    "That is its last sound.",
    "rhyme": "Words rhyme when they sound the same from the last strong vowel to the end, "
    "however they are spelt.",
    "prefix": "A prefix is a piece on the front of a word that changes its meaning. "
    "Cover it, and read what is left.",
    "suffix": "A suffix is a piece on the end of a word that changes its job or its meaning. "
    "Cover it, and find the word that it was added to.",
}
_REMEDIES = {
    "letter_for_sound": "Letters can trick you, so shut your eyes and use your ears. "
    "Cat and city start with one letter but two sounds; laugh and leaf end with the same sound.",
    "wrong_end": "Slide a finger along your arm as you say the word: the shoulder is the "
    "beginning, the wrist is the end. Stop at the part that I ask for.",
    "voicing": "Put two fingers on your throat. Say sss, then zzz. Some sounds buzz and some "
    "do not, so feel for the buzz.",
    "false_affix": "Some words only look as if they have one. Jumping is jump and -ing, but "
    "king is just king. Ask: is a word left, and does the meaning fit?",
    "spelling_change": "The base word may change at the join. Hope drops its e in hoping; "
    "hop doubles its p in hopping. Check the join every time.",
    "meaning": "Each piece has a meaning of its own. Say what the piece means, then what the "
    "base means, and put the two together.",
}
_TASKS = {
    "begin_sound": "say its first sound, then another word that starts that way",
    "end_sound": "say its last sound, then another word that ends that way",
    "rhyme": "say a word that rhymes with it",
    "prefix": "find the prefix, if it has one, and say what the word means",
    "suffix": "find the suffix, if it has one, and say what the base word is",
}


def steps(need: Need, level: int) -> list[MiniLessonPart]:
    missed = practice_words(need)
    items = [item for word in missed if (item := explained(need.skill, word))]
    fresh = _fresh_items(need, level, set(missed))
    pool = items[:6] + fresh
    task = _TASKS[need.skill]
    shown, together, alone = pool[:2], pool[2:6], pool[6:][: max(4, len(need.struggles))]
    idea = f"{_IDEAS[need.skill]} {_REMEDIES.get(need.error, '')}".strip()
    return [
        MiniLessonPart(1, "Explain", idea, []),
        MiniLessonPart(1, "Show", f"Watch me first. I take a word, and I {task}.", shown),
        MiniLessonPart(
            2, "Do it together", f"Now with me. Repeat each word, and {task}.", together
        ),
        MiniLessonPart(
            1, "Check", f"New words, one each, on your own. Take your word, and {task}.", alone
        ),
    ]


def explained(skill: str, word: str) -> Item | None:
    """The word with its right answer, if the dictionary or the affix lists can give one."""
    if skill in ("prefix", "suffix"):
        known = affixes.affixes()
        for parts in affixes.analyse(word):
            affix = known[parts.affix]
            if affix.is_prefix == (skill == "prefix"):
                pieces = (affix.name, parts.base) if affix.is_prefix else (parts.base, affix.name)
                change = affixes.CHANGES.get(parts.change, "")
                return Item(
                    word, f"{' + '.join(pieces)}; {affix.name} means “{affix.meaning}”. {change}"
                )
        trick = any(word in affix.false_friends for affix in known.values())
        return Item(word, f"It has no {skill}: it only looks as if it does.") if trick else None
    edge: bank.Edge = "begin" if skill == "begin_sound" else "end"
    unit: bank.Unit = "rhyme" if skill == "rhyme" else "sound"
    try:
        found = sorted(sounds.edge_sounds(word, edge))
        matches = [other for other in judges.matches(word, edge, 2, unit) if other != word]
    except Refusal:
        return None
    if not found or not matches:
        return None
    Random(word).shuffle(matches)
    alike = ", ".join(sorted(matches, key=lambda one: (bank.level_of(one), len(one) > 5))[:3])
    if unit == "rhyme":
        return Item(word, f"Rhymes with {alike}.")
    return Item(word, f"{' or '.join(map(focus_name, found))}, as in {alike}.")


def _fresh_items(need: Need, level: int, missed: set[str]) -> list[Item]:
    """Other familiar words with the sounds or affixes that they missed, taking each in turn."""
    chance = Random(need.skill)
    focuses = list(dict.fromkeys([*need.focuses, *(miss.focus for miss in need.misses)]))[:4]
    pools = [_words_with(need.skill, focus, level) for focus in focuses]
    pools = [pool for pool in pools if pool] or [list(bank.known(level))]
    in_turn = chain.from_iterable(zip_longest(*(chance.sample(p, len(p)) for p in pools)))
    items: dict[str, Item] = {}
    for word in in_turn:
        if word and word not in missed and words.is_word(word):
            if item := explained(need.skill, word):
                items[word] = item
            if len(items) >= 10 + len(need.struggles):
                break
    return list(items.values())


def _words_with(skill: str, focus: str, level: int) -> list[str]:
    if affix := affixes.affixes().get(focus):
        return [example.word for example in affix.examples if example.level <= level + 1]
    if skill not in ("begin_sound", "end_sound"):
        return []
    pool = bank.by_sound("begin" if skill == "begin_sound" else "end").get(focus, ())
    return [word for word in pool if bank.level_of(word) <= level]
