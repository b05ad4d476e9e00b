"""Sort words into bins by the sound at one edge."""

from dataclasses import replace

from trainer.activities.sounds import picking
from trainer.activities.sounds.reasons import has_sound
from trainer.activities.sounds.target import Target, choose
from trainer.drills import bank
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Question


def make(brief: Brief) -> Question | None:
    if not (first := choose(brief)):
        return None
    heads = _heads(first, 3 if brief.level >= 4 else 2)
    # Bins are filled unevenly, so that the last word cannot be placed by counting.
    sizes = [2] * len(heads)
    if brief.chance.random() < 0.6:
        sizes[0], sizes[-1] = brief.chance.choice([(1, 3), (3, 1)])
    dealt: list[tuple[str, int]] = []
    for place, (head, size) in enumerate(zip(heads, sizes, strict=True)):
        if len(heads) < 2 or not (found := head.matches(size)):
            return None
        dealt += [(word, place) for word in found]
    brief.chance.shuffle(dealt)
    options = []
    for word, place in dealt:
        others = [head.compare(word) for head in heads if head is not heads[place]]
        if any(mark.correct for mark in others):
            return None
        fact = f"{has_sound(word, first.edge, heads[place].sound)}."
        options.append(replace(first.piece(word), reason=fact, heard=heads[place].sound))
    facts = " ".join(f"{has_sound(head.word, head.edge, head.sound)}." for head in heads)
    question = picking.about(first, f"Sort them by the sound they **{first.verb[:-1]}** with.")
    return replace(
        question,
        kind="bins",
        shown=(),
        options=tuple(options),
        bins=tuple(
            replace(first.piece(head.word), note=head.name, heard=head.sound) for head in heads
        ),
        right=tuple(place for _, place in dealt),
        solution=_listed(dealt, [head.name for head in heads]),
        why=facts,
        hints=(question.hints[0], Hint(facts), Hint(options[0].reason)),
    )


def _heads(first: Target, count: int) -> list[Target]:
    heads = {first.name: first}
    for word in first.misses(count + 1):
        head = replace(first, word=word, sound=bank.sure_sound(word, first.edge), stand_in="")
        # By name, since two boxes marked /th/ could not be told apart.
        if len(heads) < count and all(head.sound != one.sound for one in heads.values()):
            heads.setdefault(head.name, head)
    return list(heads.values())


def _listed(placed: list[tuple[str, int]], bins: list[str]) -> str:
    return "; ".join(
        f"{name}: {', '.join(word for word, at in placed if at == place) or '–'}"
        for place, name in enumerate(bins)
    )


def judge(question: Question, answer: Answer) -> Mark:
    places = [int(place) for place in answer]
    placed = [(option.text, at) for option, at in zip(question.options, places, strict=True)]
    listed = _listed(placed, [head.note for head in question.bins])
    strays = [at for at, place in enumerate(places) if place != question.right[at]]
    if not strays:
        return Mark(True, question.why, listed)
    stray, head = question.options[strays[0]], question.bins[places[strays[0]]]
    home = question.bins[question.right[strays[0]]]
    others = len(strays) - 1
    more = "One more is" if others == 1 else f"{others} more are"
    then = f", then say the others again. {more} in the wrong box" if others else ""
    reason = f"You put **{stray.text}** in the {head.note} box. {stray.reason}"
    heard = stray.heard if head.heard == question.focus else head.heard
    return Mark(False, f"{reason} Put it in the {home.note} box{then}.", listed, heard=heard)
