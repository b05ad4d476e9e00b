"""Every drill, and the one function that makes questions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from trainer import registry
from trainer.drills import own_questions
from trainer.drills.activity import Drill, check_description
from trainer.drills.forms import Brief, Form, Learner, OwnWord, QuestionRequest
from trainer.drills.plain import says_an_infant_word, without_pictures
from trainer.drills.question import Question
from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS, Verdict
from trainer.errors import Refusal
from trainer.words import allowing, fitness, lexicon
from trainer.words.text import as_listed


def checked(drills: Mapping[str, Drill]) -> dict[str, Drill]:
    """Refuses drills whose forms and skills do not agree, before a page can trip on them."""
    seen = set(own_questions.FORMS)
    for key, drill in drills.items():
        check_description(key, drill, [skill for form in drill.forms for skill in form.skills])
        for form in drill.forms:
            if form.key in seen:
                raise Refusal(f"The form “{form.key}” of “{key}” has a key that is taken.")
            seen.add(form.key)
    for skill in SKILLS.values():
        forms = drills[skill.drill].forms if skill.drill in drills else ()
        if not any(skill.key in form.skills for form in forms if form.is_plain):
            raise Refusal(
                f"The skill “{skill.key}” is practised in “{skill.drill}”, but no drill of that "
                "key is in trainer/registry.py with an untimed form for the skill."
            )
    return dict(drills)


DRILLS = checked({key: registry.load(key, "DRILL") for key in registry.DRILL_KEYS})
FORMS = {form.key: form for drill in DRILLS.values() for form in drill.forms}
ANY_FORM = FORMS | own_questions.FORMS
STAND_IN = next(key for key, drill in DRILLS.items() if drill.stands_in)
# The drill that a week's spelling list is practised in, and the form that tests it.
DICTATION, TEST_FORM = next(
    (key, form.key) for key, drill in DRILLS.items() for form in drill.forms if form.is_test
)
OPTIONAL_SKILLS = {skill for drill in DRILLS.values() for skill in drill.optional_skills}

_TRIES_A_FORM = 12
_TRIES_A_WORD = 4
_OWN_WORDS_TRIED = 25
_MIDDLE_LEVEL = 3


def warm_up() -> None:
    """Builds the word indexes now, which a first question would otherwise wait for."""
    for drill in DRILLS.values():
        drill.warm_up()


def drill_named(key: str) -> Drill:
    if key not in DRILLS:
        raise Refusal(f"There is no drill of that name. They are {', '.join(DRILLS)}.")
    return DRILLS[key]


def form_named(key: str) -> Form:
    """A drill's form, or that of a teacher's own question."""
    return ANY_FORM[key]


def keeps_tapped_kinds(skill: str) -> bool:
    """Patterns are sought in forward skills, by the drill's `signs` or else by recorded kinds."""
    found = SKILLS.get(skill)
    return found is not None and not found.reversal and DRILLS[found.drill].signs is None


def forms_for(drill: str, learner: Learner) -> list[Form]:
    """The forms that this learner's settings allow, from easy to hard. No test is among them."""
    found = drill_named(drill)
    return [form for form in found.forms if found.offers(form, learner) and not form.is_test]


def is_switched_off(skill: str, learner: Learner) -> bool:
    return skill in OPTIONAL_SKILLS and not learner.reversed_forms


def rungs(drill: str, learner: Learner) -> list[Form]:
    """The forms on the learner's step of the ladder."""
    allowed = forms_for(drill, learner)
    allowed = [form for form in allowed if comes_unasked(form, learner)] or allowed
    return [form for form in allowed if learner.level in form.levels] or allowed


def comes_unasked(form: Form, learner: Learner) -> bool:
    """Letters are put before a pupil who does not read once the class has begun the sequence."""
    return not (form.teaches_print and learner.pictures and not learner.word_rules.taught)


def make_question(
    drill: str, learner: Learner, chance: Random, wish: QuestionRequest | None = None
) -> Question:
    """Requested words come first, then built-in ones; the focus gives way before form and skill.

    A timed run or a self-check comes only when its form is requested.
    """
    request = wish or QuestionRequest()  # `wish` is the argument's released name
    learner = replace(learner, level=min(max(learner.level, LEVELS[0]), LEVELS[-1]))
    forms = _forms_requested(drill, learner, request)
    chance.shuffle(forms)
    if request.skill and not any(request.skill in form.skills for form in forms):
        request = replace(request, skill="")
    brief = Brief(learner, chance, request)
    briefs = _word_briefs(brief, [request.word]) if request.only_word else _briefs(brief)
    question = _first_made(drill, forms, briefs)
    if not question and request.only_word:
        question = _by_any_means(drill, brief) or _surely(drill, brief)
    elif not question and learner.word_rules.taught:
        question = _on_few_words(drill, brief)
    if question:
        return question
    raise Refusal("There are no more questions of that kind. Choose another.")


@lru_cache(maxsize=4096)
def can_ask(drill: str, form: str, entry: OwnWord, learner: Learner) -> bool:
    """If so, a request for only this word, in this form or with "" in any, is always met."""
    request = QuestionRequest([form] if form else [], word=entry.word, entries=[entry])
    return _surely(drill, Brief(learner, Random(0), request)) is not None


def suits(question: Question, learner: Learner) -> bool:
    if question.drill == own_questions.OWN:
        return True  # there is no other way to ask it
    return (
        DRILLS[question.drill].offers(FORMS[question.form], learner)
        and (question.kind != "type" or learner.types)
        and (question.no_reversed_print or not learner.no_reversed_print)
        and not _needs_a_reader(question, FORMS[question.form], learner)
        and not _says_a_word_now_refused(question)
    )


def _says_a_word_now_refused(question: Question) -> bool:
    """An older release may have saved it, with a reading that is too near a rude word."""
    pieces = (*question.shown, *question.options) if question.kind != "tiles" else question.shown
    return any(piece.backwards and fitness.sounds_rude(piece.phones) for piece in pieces)


def follow_up(
    question: Question, verdict: Verdict, learner: Learner, chance: Random, request: QuestionRequest
) -> Question | None:
    """The next question of a timed run, or None when its words have run out."""
    form, learner = FORMS[question.form], replace(learner, level=question.level)
    if not form.keeps_word:
        return make_question(question.drill, learner, chance, replace(request, forms=[form.key]))
    given = [verdict.spelling or verdict.answer] if verdict.correct else []
    brief = Brief(learner, chance, replace(request, skill=question.skill, focus=""))
    brief = replace(_about(brief, question.word), used=(*question.used, *given))
    return _made(question.drill, form, brief)


def _forms_requested(drill: str, learner: Learner, request: QuestionRequest) -> list[Form]:
    known = [form.key for form in drill_named(drill).forms]
    if unknown := [key for key in request.forms if key not in known]:
        raise Refusal(f"The {drill} drill has no form “{unknown[0]}”. It has {', '.join(known)}.")
    named = _named(drill, learner, request)
    plain = [form for form in forms_for(drill, learner) if form.is_plain]
    unasked = [form for form in plain if comes_unasked(form, learner)] or plain
    on_step = [form for form in unasked if learner.level in form.levels]

    def skilled(forms: list[Form]) -> list[Form]:
        return [form for form in forms if form.comes_for(request.skill)]

    fitting = [form for form in named if request.skill in form.skills]
    return fitting or named or skilled(on_step) or skilled(plain) or on_step or unasked


def _named(drill: str, learner: Learner, request: QuestionRequest) -> list[Form]:
    found = drill_named(drill)
    return [one for one in found.forms if one.key in request.forms and found.offers(one, learner)]


def _first_made(drill: str, forms: Sequence[Form], briefs: Iterator[Brief]) -> Question | None:
    return next(filter(None, (_made(drill, form, one) for one in briefs for form in forms)), None)


def _on_few_words(drill: str, brief: Brief) -> Question | None:
    """Early in the sequence, too few words are taught for some forms. Another takes their place."""
    for key in dict.fromkeys((drill, STAND_IN, DICTATION)):
        forms = [form for form in forms_for(key, brief.learner) if form.is_plain]
        brief.chance.shuffle(forms)
        loose = replace(brief.request, forms=(), skill="", focus="")
        if question := _first_made(key, forms, _briefs(replace(brief, request=loose))):
            return question
    return None


def _surely(drill: str, brief: Brief) -> Question | None:
    """Leaves nothing to chance or to the pupil's step, so it finds what `can_ask` found."""
    request = QuestionRequest(
        brief.request.forms, word=brief.request.word, entries=brief.request.entries
    )
    learner = replace(brief.learner, level=_MIDDLE_LEVEL)
    return _by_any_means(drill, Brief(learner, Random(0), request))


def _by_any_means(drill: str, brief: Brief) -> Question | None:
    """A question on the requested word, at the nearest level that has one."""
    request = replace(brief.request, skill="", focus="")
    plain = [form for form in forms_for(drill, brief.learner) if form.is_plain]
    forms = _named(drill, brief.learner, request) if request.forms else plain
    for level in sorted(LEVELS, key=lambda level: abs(level - brief.level)):
        at_level = Brief(replace(brief.learner, level=level), brief.chance, request)
        if question := _first_made(drill, forms, _word_briefs(at_level, [request.word])):
            return question
    return None


def _word_briefs(brief: Brief, words: Sequence[str]) -> Iterator[Brief]:
    request = brief.request
    requested = [_about(brief, word) for word in words]
    for focus in dict.fromkeys([request.focus, ""]):
        for about in requested:
            if about.word and allowing.is_fit(about.word, _is_allowed(about)):
                yield from [replace(about, request=replace(request, focus=focus))] * _TRIES_A_WORD


def _briefs(brief: Brief) -> Iterator[Brief]:
    request = brief.request
    own = [entry.word for entry in request.entries if entry.word.lower() not in request.avoid]
    brief.chance.shuffle(own)
    yield from _word_briefs(brief, [request.word, *own[:_OWN_WORDS_TRIED]])
    for looser in (
        request,
        replace(request, avoid=()),
        replace(request, focus=""),
        QuestionRequest(clues=request.clues),
    ):
        yield from [replace(brief, request=looser)] * _TRIES_A_FORM


def _about(brief: Brief, word: str) -> Brief:
    brief = replace(brief, word=as_listed(word))
    if not (entry := brief.own_word):
        return brief
    return replace(brief, clue=entry.clue, phones=entry.phones, reading=entry.reading)


def _is_allowed(brief: Brief) -> bool:
    return bool((entry := brief.own_word) and entry.allowed)


def _reverses_unasked(drill: str, form: Form, brief: Brief) -> bool:
    """A teacher's word goes backwards only in a backwards drill, or a form or skill named."""
    if not (form.reverses and (entry := brief.own_word)):
        return False
    request = brief.request
    is_chosen = DRILLS[drill].reverses or form.key in request.forms or request.skill in form.skills
    return entry.allowed or not is_chosen


def _reads_rudely(question: Question, brief: Brief) -> bool:
    """Clean words can meet badly in a sentence, or when sounded out."""
    sentences = {question.why, *(hint.text for hint in question.hints)}
    sentences |= {option.reason for option in question.options}
    plain = [sentence.replace("**", "") for sentence in sentences]
    if not _is_allowed(brief):
        return any(map(fitness.is_rude, plain))
    if question.solution == brief.word and question.kind != "pick" and fitness.is_rude(brief.word):
        return True  # a pupil who typed or built it would be refused
    others = (re.sub(rf"\b{brief.word}\b", "word", sentence) for sentence in plain)
    return not all(allowing.is_fit(sentence, allowed=True) for sentence in others)


def _has_unwanted_word(question: Question, brief: Brief) -> bool:
    """The teacher's own words are the teacher's choice."""
    request, rules = brief.request, brief.learner.word_rules
    any_taught = replace(rules, taught="")
    unwanted = {word.lower() for word in question.words if not any_taught.plays(word.lower())}
    if rules.taught:
        unwanted |= {word for word in _printed_words(question) if not rules.has_taught(word)}
    return bool(unwanted and unwanted - {as_listed(own.word) for own in request.entries})


def _printed_words(question: Question) -> set[str]:
    """Those that a pupil must read. Tiles, affixes and labels such as "same" are not among them."""
    pieces = (*question.shown, *(() if question.kind == "tiles" else question.options))
    texts = (
        piece.text.replace("**", "")
        for piece in (*pieces, *question.bins)
        if not piece.backwards and (piece.phones or " " in piece.text)
    )
    found = (word for text in texts for word in text.lower().split())
    typed = question.solution if question.kind == "type" else ""
    listed = filter(lexicon.is_listed, (*found, typed))
    return {question.word, question.ending.word.lower(), *listed}


def _needs_a_reader(question: Question, form: Form, learner: Learner) -> bool:
    return learner.listens and question.needs_reading and not form.teaches_print


def _made(drill: str, form: Form, brief: Brief) -> Question | None:
    if brief.request.skill and brief.request.skill not in form.skills:
        return None
    if brief.word and not form.takes(brief.word):
        return None
    question = None if _reverses_unasked(drill, form, brief) else form.make(brief)
    if question is None or _has_unwanted_word(question, brief) or _reads_rudely(question, brief):
        return None
    if _needs_a_reader(question, form, brief.learner):
        return None
    if brief.learner.word_rules.older:
        # A teacher's word brings its own clue and sentence, and is asked whatever they say.
        if not brief.own_word and says_an_infant_word(question):
            return None
        question = without_pictures(question)
    return replace(
        question,
        drill=drill,
        form=form.key,
        level=brief.level,
        seconds=form.seconds,
        accent=brief.learner.accent,
        word_rules=replace(brief.learner.word_rules, dropped=()),  # no answer is judged by those
        no_reversed_print=brief.learner.no_reversed_print,
    )
