"""Simulated pupils who answer the drills' real questions, with one confusion or with none.

Each confusion is acted out here from the dictionary, and not with the code that looks for it.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from scripts.bench.read_questions import random_answer
from trainer.drills import bank, catalogue
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.drills.skills import SKILLS
from trainer.errors import Refusal
from trainer.progress.counting import why_left_out
from trainer.progress.history import History
from trainer.progress.patterns import Patterns
from trainer.store.record.attempts import Attempt
from trainer.words import lexicon
from trainer.words.affixes import affixes
from trainer.words.phones import VOICED_TWIN, bare

CLASS_SIZE = 30
TWINS = VOICED_TWIN | {voiced: quiet for quiet, voiced in VOICED_TWIN.items()}


@cache
def stock(skill, size, seed=0, form=""):
    """Questions of every form that practice would ask, at levels 2 to 4, in both accents."""
    chance, request = Random(f"{skill}{seed}"), QuestionRequest([form] if form else [], skill)
    learners = (Learner(2 + n % 3, ("us", "uk")[n % 2]) for n in range(size))
    return [catalogue.make_question(SKILLS[skill].drill, one, chance, request) for one in learners]


def random_miss(question, chance):
    for _ in range(40):
        with suppress(Refusal):
            if (verdict := judge(question, random_answer(question, chance))).correct is False:
                return verdict
    return None


def _sound(word, edge):
    return bare(lexicon.pronunciations(word)[0])[0 if edge == "begin" else -1]


def _by_likeness(alike):
    """A pupil who takes two words to match when `alike(word, other, edge)`."""

    def answer(question, chance):
        def seems(word, other):
            return word != other and alike(word, other, question.edge)

        texts = [option.text for option in question.options]
        if question.kind == "type":
            return bank.draw(bank.known(2), chance, lambda other: seems(question.word, other))
        if question.form == "same_or_different":
            return [int(not seems(*(piece.text for piece in question.shown)))]
        if question.form == "sort":
            heads = list(enumerate(question.bins))
            fitting = [[at for at, head in heads if seems(head.text, word)] for word in texts]
            return [chance.choice(f or [at]) for f, at in zip(fitting, question.right, strict=True)]
        if question.form == "odd_one_out":
            found = [word for word in texts if not any(seems(word, other) for other in texts)]
            return [texts.index(chance.choice(found or texts))]
        found = [word for word in texts if seems(question.word, word)]
        return [texts.index(chance.choice(found))] if found else None

    return answer


def _same_letter(word, other, edge):
    return bank.edge_letter(word, edge) == bank.edge_letter(other, edge)


def _same_but_for_voicing(word, other, edge):
    return _sound(other, edge) in (_sound(word, edge), TWINS.get(_sound(word, edge)))


def _at_the_other_end(word, other, edge):
    return _sound(word, edge) == _sound(other, bank.other(edge))


def _other_ends_match(word, other, edge):
    return _sound(word, bank.other(edge)) == _sound(other, bank.other(edge))


def _any_letters_will_do(question, chance):
    if question.form != "real_or_false":
        return None
    texts = [option.text for option in question.options]
    return [texts.index("real") if "real" in texts else chance.randrange(len(texts))]


def _just_joins(question, chance):
    if question.form != "build" or len(question.shown) != 2:
        return None
    joined = question.shown[0].text + affixes()[question.focus].letters
    if question.kind == "type":
        return joined
    places, left = [], joined
    tiles = sorted(enumerate(question.options), key=lambda tile: -len(tile[1].text))
    while found := [at for at, one in tiles if at not in places and left.startswith(one.text)]:
        places.append(found[0])
        left = left.removeprefix(question.options[found[0]].text)
    return None if left else places


# By name: the kind that should be found, the skills that it shows in, and how the pupil answers.
SOUNDS = ("begin_sound", "end_sound")
CONFUSIONS = {
    "goes by the letter": ("letter_for_sound", SOUNDS, _by_likeness(_same_letter)),
    "does not hear voicing": ("voicing", SOUNDS, _by_likeness(_same_but_for_voicing)),
    "finds the sound at the other end": ("wrong_end", SOUNDS, _by_likeness(_at_the_other_end)),
    "matches the other ends": ("wrong_end", SOUNDS, _by_likeness(_other_ends_match)),
    "takes any letters for an affix": ("false_affix", ("prefix", "suffix"), _any_letters_will_do),
    "never changes a spelling": ("spelling_change", ("suffix",), _just_joins),
}


def pupil(questions, chance, answers, careless, confusion=None, grip=0.9):
    """Attempts. The confusion guides `grip` of them; of the rest, `careless` are random misses."""
    made = []
    for number, question in enumerate(chance.sample(questions, answers)):
        verdict = None
        given = confusion(question, chance) if confusion and chance.random() < grip else None
        if given:
            with suppress(Refusal):
                verdict = judge(question, given)
        elif chance.random() < careless:
            verdict = random_miss(question, chance)
        verdict = verdict or judge(question, question.right_answer)
        attempt = Attempt.of(verdict, f"a{number:04}", 1, question.drill, by_ear=question.by_ear)
        made.append(replace(attempt, at=1e9 + number))
    return made


def patterns_of(made):
    return Patterns(History(made, why_left_out(made)), CLASS_SIZE)
