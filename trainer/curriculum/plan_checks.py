"""What makes a lesson plan unfit to teach. No message repeats a rude word."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from trainer import words
from trainer.curriculum import plan_focus
from trainer.curriculum.faults import Fault, read_at_most
from trainer.curriculum.offer import activities
from trainer.curriculum.plan_text import Place, Unreadable, read_plan
from trainer.curriculum.plan_unit import BANDS, FORWARDS_ONLY, Plan
from trainer.drills.activity import Activity
from trainer.drills.catalogue import DRILLS, FORMS
from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS
from trainer.errors import Refusal
from trainer.files.text import decode
from trainer.games.registry import games
from trainer.words import dictation, sequence
from trainer.words.fitness import is_freely_made, is_rude

MAX_BYTES = 100_000
MAX_LINES = 2_000
_MOST_FAULTS = 200

_TEXT, _NUMBER, _SWITCH = "text in quotation marks", "a whole number", "true or false"
_LIST, _HEADING, _HEADINGS = 'a list such as ["one", "two"]', "a [{}] heading", "[[{}]] headings"
_ANY = ""
# A name that ends in ? may be left out.
_UNIT = {
    **dict.fromkeys(("title", "ages", "goal"), _TEXT),
    **dict.fromkeys(("skills", "words", "focus?", "sentences?", "common_core?", "england?"), _LIST),
    "order?": _NUMBER,
    "drill": _HEADINGS,
    "game": _HEADING,
    "step": _HEADINGS,
}
_DRILL = {"name": _TEXT, "forms?": _LIST, "level?": _NUMBER}
_STEP = {"say": _TEXT, "show?": _LIST, "backwards?": _LIST}
_ANY_GAME = {"name": _TEXT, "minutes?": _ANY, "timer_factor?": _ANY, "tap_only?": _SWITCH}
_OF_TYPE = {str: _TEXT, int: _NUMBER, bool: _SWITCH}
_COMMON_CORE = re.compile(r"(CCSS\.ELA-LITERACY\.)?[A-Z]{1,4}\.(K|[\d-]+)\.\d+(\.?[a-z])?", re.I)
_NO_REVERSAL = f"Plans for ages {FORWARDS_ONLY} go forwards only, but"


class _Found(NamedTuple):
    place: Place
    message: str
    value: object = None


Faults = Iterator[_Found]


def examine(path: Path) -> tuple[Plan, list[Fault]]:
    """The plan's settings, which may be used only if there are no faults."""
    try:
        text = read_plan(_text_of(path))
    except Refusal as refusal:
        line = refusal.line if isinstance(refusal, Unreadable) else 1
        return {}, [Fault(path, line, str(refusal))]
    if not text.plan:
        return {}, [Fault(path, 1, "This plan is empty.")]
    found = islice(_faults(text.plan), _MOST_FAULTS)
    faults = {Fault(path, text.line_of(place, value), message) for place, message, value in found}
    return text.plan, sorted(faults)


def _text_of(path: Path) -> str:
    if path.is_fifo() or path.is_char_device():  # reading one may never end
        raise Refusal("This is not an ordinary file.")
    data = read_at_most(path, MAX_BYTES + 1)
    if len(data) > MAX_BYTES or (text := decode(data)).count("\n") > MAX_LINES:
        raise Refusal(
            f"A plan holds one unit, in at most {MAX_BYTES // 1000} kB and {MAX_LINES:,} lines."
        )
    return text


def _quoted(text: str) -> str:
    return "this" if len(text) > 40 or is_rude(text) else f"“{text}”"


def _unknown(what: str, given: str, known: Collection[str]) -> str:
    close = get_close_matches(given[:40], known, n=1)
    advice = f"Did you mean “{close[0]}”?" if close else f"Choose from {', '.join(known)}."
    return f"There is no {what} called {_quoted(given)}. {advice}"


def _unknown_focus(item: str) -> str:
    close = " or ".join(f"“{one}”" for one in plan_focus.near(item))
    advice = f"Did you mean {close}? If not, leave" if close else "Leave"
    return (
        f"The trainer has no affix, root or sound called {_quoted(item)}. "
        f"{advice} it out of “focus”: the plan's words are still used."
    )


def _fits(value: object, kind: str) -> bool:
    if kind in (_LIST, _HEADINGS):
        item_type = str if kind == _LIST else dict
        return isinstance(value, list) and all(isinstance(item, item_type) for item in value)
    types = {_TEXT: str, _NUMBER: int, _SWITCH: bool, _HEADING: dict}
    return kind == _ANY or type(value) is types[kind]


def _sift(table: Plan, shape: dict[str, str], at: Place) -> tuple[Plan, list[_Found]]:
    """The settings that have the right shape, so that they can be checked further, and faults."""
    kinds = {name.rstrip("?"): kind for name, kind in shape.items()}
    sound, found = {}, []
    for name, value in table.items():
        if name not in kinds:
            misplaced = f"Move “{name}” up, above the first heading in brackets."
            at_top = name in _UNIT or f"{name}?" in _UNIT
            message = misplaced if at_top else _unknown("setting", name, kinds)
        elif not _fits(value, kinds[name]):
            message = f"“{name}” must be {kinds[name].format(name)}."
        elif name in shape and not value:
            message = f"“{name}” is empty."
        else:
            sound[name] = value
            continue
        found.append(_Found((*at, name), message))
    strangers = [name[:40] for name in table if name not in kinds]
    for name, kind in kinds.items():
        if name in shape and name not in table and not get_close_matches(name, strangers):
            wanted = kind.format(name) if kind in (_HEADING, _HEADINGS) else f"“{name}”, as {kind}"
            found.append(_Found(at, f"This {at[0] if at else 'plan'} needs {wanted}."))
    return sound, found


def _faults(whole: Plan) -> Faults:
    plan, found = _sift(whole, _UNIT, ())
    yield from found
    if plan.get("ages", BANDS[0]) not in BANDS:
        yield _Found(("ages",), f"“ages” must be one of {', '.join(BANDS)}.")
    band = plan.get("ages", "")
    forwards = band == FORWARDS_ONLY
    yield from _rude_text(plan, ("title", "goal", "england", "sentences"), ())
    yield from _sentence_faults(plan)
    yield from _aim_faults(plan, forwards)
    named = [table.get("name") for table in (plan.get("game", {}), *plan.get("drill", []))]
    reverses = any(one.reverses for key, one in activities().items() if key in named)
    for number, table in enumerate(plan.get("drill", [])):
        drill, found = _sift(table, _DRILL, ("drill", number))
        yield from (*found, *_drill_faults(drill, ("drill", number), band))
        reverses |= any(map(_reverses, drill.get("forms", [])))
    if "game" in plan:
        yield from _game_faults(plan["game"], band)
    for number, table in enumerate(plan.get("step", [])):
        step, found = _sift(table, _STEP, ("step", number))
        yield from (*found, *_step_faults(step, ("step", number), forwards))
    for word in plan.get("words", []):
        if message := _word_fault(word, reverses and not forwards):
            yield _Found(("words",), message, word)


def _rude_text(table: Plan, names: tuple[str, ...], at: Place) -> Faults:
    for name in names:
        value = table.get(name, [])
        for text in [value] if isinstance(value, str) else value:
            if is_rude(text.replace("*", "")) or ("**" not in text and is_rude(text)):
                yield _Found((*at, name), f"A word in “{name}” is not fit for children.", text)


def _sentence_faults(plan: Plan) -> Faults:
    for text in plan.get("sentences", []):
        marked = sequence.MARKED.findall(text)
        if len(marked) != 1 or marked[0].lower().replace("’", "'") not in plan.get("words", marked):
            message = "A sentence needs one of the plan's words in stars: The **rain** fell."
            yield _Found(("sentences",), message, text)


def _aim_faults(plan: Plan, forwards: bool) -> Faults:
    for skill in plan.get("skills", []):
        if skill not in SKILLS:
            yield _Found(("skills",), _unknown("skill", skill, SKILLS), skill)
        elif forwards and SKILLS[skill].reversal:
            yield _Found(("skills",), f"{_NO_REVERSAL} {skill} is a backwards skill.", skill)
    for item in plan.get("focus", []):
        if not plan_focus.named_by(item):
            yield _Found(("focus",), _unknown_focus(item), item)
    for code in plan.get("common_core", []):
        if not _COMMON_CORE.fullmatch(code):
            yield _Found(("common_core",), "A Common Core code looks like RF.3.3a.", code)


def _reverses(form: str) -> bool:
    return form in FORMS and any(SKILLS[skill].reversal for skill in FORMS[form].skills)


def _age_faults(activity: Activity, at: Place, band: str) -> Faults:
    if band in BANDS and band not in activity.ages:
        yield _Found((*at, "name"), f"{activity.title} is for ages {', '.join(activity.ages)}.")


def _drill_faults(drill: Plan, at: Place, band: str) -> Faults:
    forwards = band == FORWARDS_ONLY
    if drill.get("level", LEVELS[0]) not in LEVELS:
        yield _Found((*at, "level"), f"“level” must be from {LEVELS[0]} to {LEVELS[-1]}.")
    name = drill.get("name")
    if name not in DRILLS:
        if name:
            yield _Found((*at, "name"), _unknown("drill", name, DRILLS))
        return
    yield from _age_faults(DRILLS[name], at, band)
    known = [form.key for form in DRILLS[name].forms]
    if forwards and not drill.get("forms") and any(map(_reverses, known)):
        message = f"{_NO_REVERSAL} this drill has backwards forms. List the “forms” to use."
        yield _Found((*at, "name"), message)
    for form in drill.get("forms", []):
        if form not in known:
            yield _Found((*at, "forms"), _unknown(f"form of the {name} drill", form, known), form)
        elif forwards and _reverses(form):
            yield _Found((*at, "forms"), f"{_NO_REVERSAL} {form} is a backwards form.", form)


def _game_faults(table: Plan, band: str) -> Faults:
    game = games().get(str(table.get("name", "")))
    if game is None:
        names = " or ".join(f'name = "{key}"' for key in games())
        yield _Found(("game", "name"), f"The game needs {names}.")
        return
    if band == FORWARDS_ONLY and game.reverses:
        others = " or ".join(key for key, one in games().items() if not one.reverses)
        yield _Found(
            ("game", "name"), f"{_NO_REVERSAL} {game.title} is backwards. Choose {others}."
        )
    yield from _age_faults(game, ("game",), band)
    its_own = {f"{name}?": _OF_TYPE.get(kind, _ANY) for name, kind in game.plan_settings().items()}
    options, found = _sift(table, _ANY_GAME | its_own, ("game",))
    yield from found
    for option, value in options.items():
        try:
            game.check_option(option, value)
        except Refusal as refusal:
            yield _Found(("game", option), str(refusal))
        except OverflowError:
            yield _Found(("game", option), f"“{option}” is far too big a number.")


def _step_faults(step: Plan, at: Place, forwards: bool) -> Faults:
    yield from _rude_text(step, ("say", "show"), at)
    for name in ("show", "backwards"):
        for text in step.get(name, []):
            if text.count("**") % 2:
                yield _Found((*at, name), "Stars go in pairs round letters: jump**ing**.", text)
    for marked in step.get("backwards", []):
        if forwards:
            yield _Found((*at, "backwards"), f"{_NO_REVERSAL} this step shows a word backwards.")
        elif message := _word_fault(marked.replace("*", ""), reverses=True):
            yield _Found((*at, "backwards"), message, marked)


def _is_english(word: str) -> bool:
    return words.is_word(word) or is_freely_made(word)


def _word_fault(word: str, reverses: bool) -> str:
    if is_rude(word):
        return "A word here is not fit for children."
    if re.search(r"[\s,;]", word):
        return 'Give each word its own quotation marks: ["one", "two"].'
    if not (_is_english(word) or (word in dictation.built_in_sentences() and not reverses)):
        return f"The dictionary does not have {_quoted(word)}, or it is a name or an abbreviation."
    if reverses and not words.is_reversible(word):
        return f"“{word}” is not fit for children backwards, and this plan reverses it."
    return ""
