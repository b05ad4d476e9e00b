"""Gathers what the trainer says, from its templates, its source and the questions that it deals."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random

from jinja2 import nodes

import trainer
from tests.drills.answers import possible_answers
from trainer.activities.backwords.screen import prompts as backwords
from trainer.activities.whew import GAME as WHEW
from trainer.activities.whew.kinds import edge, kind_of
from trainer.curriculum import plans
from trainer.drills import judges
from trainer.drills.catalogue import DRILLS, make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.drills.marking import judge
from trainer.drills.meant import DidYouMean
from trainer.drills.question import TEXT_KINDS, Answer, Question
from trainer.errors import Refusal
from trainer.games.registry import GAME_KEYS, game_named
from trainer.play.sitting.sitting_state import State, Try
from trainer.server import pupil_sign_in
from trainer.speech.clips import Utterance
from trainer.store.people.pawns import EMBLEMS
from trainer.ui.drills.view import QuestionView
from trainer.ui.practice.map import LANDS
from trainer.ui.rendering import environment
from trainer.ui.solo import settings
from trainer.ui.voice import Voice
from trainer.words import familiar, reading
from trainer.words.affix_list import affixes

SOURCE = Path(trainer.__file__).parent
UNKNOWN = "\N{REPLACEMENT CHARACTER}"  # stands for a value that only a running page has
_SENTENCE = re.compile(r"[A-Z].*[.!?]")
_MOST_WRONG_ANSWERS = 6

# The macros and methods that speak, and the place of the argument that they say.
_SPEAKERS = {"text": 0, "about": 0, "spoken": 0, "message": 0, "named": 1, "guide": 1}
# Files whose sentences are directions or praise, and those whose sentences are notices.
_DIRECTING = (
    "activities/whew/screen/prompts.py",
    "drills/marking.py",
    "ui/drills/sitting.py",
    "ui/drills/view.py",
    "play/practice/placement.py",
)
_NOTIFYING = (
    "drills/typed.py",
    "activities/spelling/marking.py",
    "drills/meant.py",
    "drills/judges.py",
    "ui/trouble.py",
    "ui/room/dictation.py",
    "ui/solo/session.py",
    "activities/whew/screen/__init__.py",
    "activities/whew/moves.py",
    "activities/whew/pencil.py",
    "activities/whew/judging.py",
    "activities/whew/kinds/our_list.py",
    "activities/backwords/race.py",
    "activities/backwords/judging.py",
    "activities/backwords/exam.py",
    "activities/backwords/story.py",
)


@dataclass(frozen=True)
class Line:
    said: Utterance
    is_fixed: bool  # a prompt, an instruction, a button's name or praise
    word: str = ""  # that its question is about


class _Notes:
    """Stands in for the folder of clips, and keeps what each name says."""

    def __init__(self) -> None:
        self.said: list[Utterance] = []

    def name(self, utterance: Utterance) -> str:
        self.said.append(utterance)
        return str(len(self.said) - 1)


class _NotingVoice(Voice):
    def __init__(self, accent: str) -> None:
        self.accent, self.on, self._names = accent, True, _Notes()

    def line(self, clip: str, is_fixed: bool, word: str = "") -> Line:
        return Line(self._names.said[int(clip)], is_fixed, word)


def lines(rounds: int) -> Iterator[Line]:
    """Each round deals every form at every level to a reader and to a pupil who is read to."""
    voice = _NotingVoice("us")
    for texts, is_fixed in ((_directions(), True), (_notices(), False)):
        for text in texts:
            known = (one for one in re.split(r"(?<=[.!?]) ", text) if UNKNOWN not in one)
            if clip := (voice.text if is_fixed else voice.message)(" ".join(known).strip()):
                yield voice.line(clip, is_fixed)
    for number in range(rounds):
        yield from in_drills(number)
        yield from _verdicts(number)


def _directions() -> Iterator[str]:
    yield from _in_templates()
    for name in _DIRECTING:
        yield from _sentences_in(name)
    yield from ("Your turn!", "You're caught!", *_whew_tasks(), *_tallies())
    yield from (f"{WHEW.everyone.ask(card)}…" for card in _whew_cards())
    yield from (kind_of(card).wording.aloud for card in _whew_cards())
    yield from (text for _, *hints in backwords.WORDING.values() for text in hints)
    yield from (affix.meaning for affix in affixes().values())  # the options of a question
    yield from backwords.OTHER_WAYS.values()
    yield from _sentences_in("activities/backwords/screen/prompts.py", within="prompt_for")
    yield from _sentences_in("server/pupil_sign_in.py", within="_ask")
    yield from _sentences_in("server/pupil_sign_in.py", within="clip_for")
    yield pupil_sign_in._WRONG_PICTURES
    for path in sorted((SOURCE / "ui").rglob("*.py")):  # the ways out of a sitting
        if "teacher" not in path.parts:
            yield from re.findall(r'\("([A-Z][a-z ]+)", "[a-z]+_[a-z]+"\)', path.read_text("utf-8"))


def _notices() -> Iterator[str]:
    for name in _NOTIFYING:
        yield from _sentences_in(name)
    yield from _whew_reasons()
    yield from (unit.goal for unit in plans.units() if not unit.place)


def _whew_cards() -> list[dict]:
    """One of each kind."""
    edges = [{"word": "cat", "edge": side, "unit": unit} for side, unit in edge.WORDINGS]
    return [
        *edges,
        {"colour": "blue", "word": "rain", "about": "/ay/"},
        {"colour": "orange", "word": "rain", "about": "ai /ay/"},
        {"colour": "purple", "word": "jumping", "about": "-ing"},
        {"colour": "purple", "word": "construct", "about": "struct"},
        {"colour": "yellow", "word": "rain", "about": "", "own": ["rain", "paint"]},
    ]


def _whew_tasks() -> list[str]:
    return list(dict.fromkeys(kind_of(card).wording.one for card in _whew_cards()))


def _whew_reasons() -> Iterator[str]:
    """Every way to be right or wrong, on the cards that have no judge in common with a drill."""
    answers = ("paint", "play", "said", "dog", "rabbit", "trane", "king", "singing")
    for card, answer in product(_whew_cards()[len(edge.WORDINGS) :], answers):
        with suppress(Refusal):
            yield kind_of(card).judge(answer, "train").reason


def _tallies() -> Iterator[str]:
    """Every way to join the three parts of the line that closes a sitting."""
    yield "You got 3 of 8 right first time, 2 more with a hint, and 1 more on another go."
    yield "You got 3 of 8 right first time, and 2 more with a hint."
    yield "You got 3 of 8 right first time."
    yield "You got 2 with a hint, and 1 more on another go."
    yield "You got 2 with a hint. You got 1 on another go."


def _values() -> dict[str, list[str]]:
    """What the names in templates and f-strings can stand for."""
    games = [game_named(key) for key in GAME_KEYS]
    pawns = [*EMBLEMS, *EMBLEMS.values()]
    return {
        "game.title": [game.title.lower() for game in games],
        "pitch": [game.pitch for game in games],
        "drill.title": [drill.title for drill in DRILLS.values()],
        "drill.about": [drill.about for drill in DRILLS.values()],
        "form.title": [form.title for drill in DRILLS.values() for form in drill.forms],
        "animal": pawns,
        "pawn_name": pawns,
        "session.pawn_name": pawns,
        "band": ["5 to 7"],
        "solo/parts.html name": [*settings.ACCENTS.values(), *settings.SWITCHES.values()],
        "timer": list(settings.TIMERS.values()),
        "practice/map.html name": list(LANDS.values()),
        "wanted": [f"{task} **cat**" for task in _whew_tasks()],
        "step": ["2"],
        "steps[0].score": ["2"],
        "unaided": ["", " without a hint"],
    }


def _sentences_in(name: str, within: str = "") -> Iterator[str]:
    """The file's literal sentences; or only those in a function of this name, or passed to it."""
    tree, values = ast.parse((SOURCE / name).read_text("utf-8")), _values()

    def is_named(node: ast.AST) -> bool:
        called = getattr(getattr(node, "func", None), "attr", "")
        return within in (getattr(node, "name", ""), called)

    def texts(node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Expr(value=ast.Constant()):
                return  # a docstring
            case ast.Constant(value=str(text)):
                yield text
            case ast.JoinedStr(values=parts):
                each = (
                    [part.value]
                    if isinstance(part, ast.Constant)
                    else values.get(ast.unparse(part.value), [UNKNOWN])
                    for part in parts
                )
                yield from map("".join, product(*each))
            case _:
                yield from (text for child in ast.iter_child_nodes(node) for text in texts(child))

    for root in filter(is_named, ast.walk(tree)) if within else [tree]:
        yield from (text for text in texts(root) if _SENTENCE.fullmatch(text.strip()))


def _in_templates() -> Iterator[str]:
    templates, values = environment(), _values()
    for name in templates.list_templates(extensions=["html"]):
        source = templates.loader.get_source(templates, name)[0]
        if not re.search(r"voice\.|named\(|guide\(|spoken\(|message\(", source):
            continue
        template = _Template(name, templates.parse(source), values)
        for call in template.tree.find_all(nodes.Call):
            speaker = getattr(call.node, "attr", "") or getattr(call.node, "name", "")
            if speaker == "message" and isinstance(call.node, nodes.Name):  # a title and a line
                yield from (one.value for one in call.args)
            elif speaker in _SPEAKERS and len(call.args) > _SPEAKERS[speaker]:
                yield from template.texts(call.args[_SPEAKERS[speaker]])


@dataclass
class _Template:
    name: str
    tree: nodes.Template
    values: dict[str, list[str]]

    def texts(self, node: nodes.Node | None) -> list[str]:
        """Everything that this expression can come to."""
        match node:
            case nodes.Const(value=str(text)):
                return [text]
            case nodes.CondExpr():
                return self.texts(node.expr1) + self.texts(node.expr2)
            case nodes.Or():
                return self.texts(node.left) + self.texts(node.right)
            case nodes.Concat():
                return list(map("".join, product(*map(self.texts, node.nodes))))
            case nodes.Mod():
                return [
                    text.replace("%d", "2").replace("%s", value)
                    for text, value in product(self.texts(node.left), self.texts(node.right))
                ]
            case nodes.Call() if _dotted(node.node) in self.values:
                return self.values[_dotted(node.node)]
            case nodes.Filter() | nodes.Getitem():
                return self.texts(node.node)
            case nodes.Name() | nodes.Getattr():
                name = _dotted(node)
                known = self.values.get(f"{self.name} {name}") or self.values.get(name)
                return known or self._assigned(name) or [UNKNOWN]
            case _:
                return [UNKNOWN]

    def _assigned(self, name: str) -> list[str]:
        """What the template's own `set` and `for` give this name."""
        pairs = [(one.target, one.node) for one in self.tree.find_all(nodes.Assign)]
        for loop in self.tree.find_all(nodes.For):
            if isinstance(loop.iter, nodes.Tuple):
                pairs += [(loop.target, row) for row in loop.iter.items]
        found = []
        for target, value in pairs:
            are_tuples = isinstance(target, nodes.Tuple) and isinstance(value, nodes.Tuple)
            each = zip(target.items, value.items, strict=True) if are_tuples else [(target, value)]
            for one, its in each:
                is_circular = any(used.name == name for used in its.find_all(nodes.Name))
                found += self.texts(its) if _dotted(one) == name and not is_circular else []
        return found


def _dotted(node: nodes.Node) -> str:
    if isinstance(node, nodes.Getattr):
        return f"{_dotted(node.node)}.{node.attr}"
    return getattr(node, "name", "")


def in_drills(number: int) -> Iterator[Line]:
    forms = [(drill.key, form) for drill in DRILLS.values() for form in drill.forms]
    for (drill, form), level, listens in product(forms, range(1, 6), (False, True)):
        accent = ("us", "uk")[(number + level + listens) % 2]
        learner = Learner(level, accent, pictures=listens)
        chance = Random(f"{number} {form.key} {level} {listens}")
        skill = form.skills[(number // 2 + level) % len(form.skills)]
        question = make_question(drill, learner, chance, QuestionRequest([form.key], skill=skill))
        yield from _about(question, chance, _NotingVoice(accent))


def _about(question: Question, chance: Random, voice: _NotingVoice) -> Iterator[Line]:
    state = State("", question=question)
    view, word = QuestionView(question, state, voice), question.ending.word
    options = view.options
    faces = (*view.shown, *options, *view.bins)
    # What a root or a long word means is as open-ended as a clue, and is recorded as clues are.
    meanings = [
        face.clip
        for face in options
        if (question.columns and face.note) or (question.sum and question.kind == "pick")
    ]
    clips = (view.spoken(question.ask), *view.dictation[:1], *(face.clip for face in faces))
    for clip in filter(None, clips):
        yield voice.line(clip, clip not in meanings, word)
    hints = (hint.text for hint in question.hints if not hint.text.startswith("Clue:"))
    for text in filter(None, (*hints, question.why)):
        yield voice.line(view.spoken(text), False, word)
    for answer in (question.right_answer, *_answers(question, chance)):
        try:
            verdict = judge(question, answer)
        except DidYouMean:
            continue  # its choices are said as words
        except Refusal as refusal:
            yield voice.line(voice.message(str(refusal)), False, word)
        else:
            given = answer if isinstance(answer, str) else list(answer)
            tried = replace(state, tries=[Try(given, verdict.correct, verdict.reason)])
            reason = QuestionView(question, tried, voice).sayable(verdict.reason)
            yield voice.line(view.spoken(reason), False, word)


def _answers(question: Question, chance: Random) -> list[Answer]:
    if question.kind in TEXT_KINDS:
        found = _slips(question.solution.strip("-"), chance)
        found += ["".join(piece.text for piece in question.shown).replace("-", "")]
    else:
        found = list(islice(possible_answers(question), 60))
    return chance.sample(found, min(len(found), _MOST_WRONG_ANSWERS))


def _slips(word: str, chance: Random) -> list[str]:
    """What a pupil might type for it."""
    at = chance.randrange(len(word))
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    typos = (head + tail, head + 2 * letter + tail, head + tail[:1] + letter + tail[1:])
    return [*typos, head + "a" + tail, word[::-1], chance.choice(familiar.known(2))]


def _verdicts(number: int) -> Iterator[Line]:
    """What the games' judges tell a player."""
    chance, accent = Random(number), ("us", "uk")[number % 2]
    voice, known = _NotingVoice(accent), familiar.known(2)
    for (side, unit), _ in product(edge.WORDINGS, range(6)):
        word, given = chance.sample(known, 2)
        turned = reading.backwards(word)
        for judging in (
            partial(judges.match_sound, word, side, given, accent, unit),
            partial(judges.name_the_word, word, chance.choice(_slips(word, chance))),
            partial(judges.name_the_word, word, given, turned.phones, accent),
            partial(judges.say_backwards, word, turned.phones[chance.randrange(2) :]),
        ):
            try:
                reason = judging().reason
            except DidYouMean:
                continue
            except Refusal as refusal:
                reason = str(refusal)
            yield voice.line(voice.message(reason, word), False, word)
