"""Word parts by ear and picture, for a pupil who does not read yet."""

from functools import cache

from trainer.activities.affixes.choosing import Built, by_word, choose
from trainer.drills import bank, judges, pieces
from trainer.drills.forms import Brief
from trainer.drills.question import Hint, Question
from trainer.words import familiar, lexicon, word_edges
from trainer.words.affixes import Affix
from trainer.words.phones import bare

# A picture gives each spoken meaning something to tap. No question sets two of one family.
_FAMILY_PICTURES = {
    "not": "🚫", "again": "🔁", "wrongly": "🙃", "before": "⏮️", "above": "⬆️", "below": "⬇️",
    "between": "↔️", "against": "🛡️", "self": "🤖", "middle": "🎯", "make": "🔨", "half": "🌗",
    "together": "🤝", "small": "🐜", "many": "🍇", "plural": "🍒", "now": "🏃", "past": "🏁",
    "person": "👷", "most": "🏆", "having": "🧺", "way": "👣", "state": "📦", "can": "💪",
    "towards": "➡️",
}  # fmt: skip
_HARDEST_AFFIX = 2


def picture_of(affix: Affix) -> str:
    return _FAMILY_PICTURES.get(affix.family, "")


def _has_pictured_base(built: Built) -> bool:
    easy_suffix = not built.affix.is_prefix and built.affix.level <= _HARDEST_AFFIX
    pictured = easy_suffix and bool(familiar.picture(built.base))
    return pictured and _heard_in(built.base, built.word)


def _heard_in(part: str, word: str) -> bool:
    """There is an eye in islands, and no leaf in leaves."""
    parts, wholes = (
        [f" {' '.join(bare(phones))} " for phones in lexicon.pronunciations(one)]
        for one in (part, word)
    )
    return any(sounds in whole for sounds in parts for whole in wholes)


@cache
def _pictured() -> list[Built]:
    return [built for found in by_word().values() for built in found if _has_pictured_base(built)]


def _not_hiding(picked: str, word: str) -> str:
    if word_edges.edge_sounds(picked, "begin") & word_edges.edge_sounds(word, "begin"):
        did = f"You chose “{picked}”. It starts with the same sound, but it is not all there."
        return f"{did} Say “{word}” slowly, and stop before the end."
    return f"You chose “{picked}”. Say “{word}” slowly, and listen to how it starts."


def little_word(brief: Brief) -> Question | None:
    def fits(built: Built) -> bool:
        requested = (
            brief.request.focus in ("", built.affix.name) and built.word not in brief.request.avoid
        )
        return requested and built.affix.level <= brief.level and bank.reversible(built.word)

    if brief.word:
        built = choose(brief, _has_pictured_base)
    else:
        built = bank.draw(_pictured(), brief.chance, fits)
    if not built:
        return None
    others = [word for word in familiar.pictured() if word not in built.word]
    others = [word for word in others if not _heard_in(word, built.word)]
    found, right = judges.word_options(built.base, brief.chance, brief.option_count, others)
    printed = pieces.reads(brief.learner)
    options = [pieces.word_piece(brief, word, True, printed) for word in found]
    for place, word in enumerate(found):
        if place != right:
            options[place] = pieces.as_wrong(options[place], _not_hiding(word, built.word))
    return Question(
        "pick",
        built.side,
        built.word,
        "Which **little word** is hiding in it?",
        (pieces.word_piece(brief, built.word),),
        built.ending(brief),
        (
            Hint(f"Say “{built.word}” slowly, and stop before the end."),
            *pieces.strike_one(len(options), right, brief.chance),
        ),
        tuple(options),
        right=(right,),
        solution=built.base,
        why=built.how_made,
        focus=built.affix.name,
    )
