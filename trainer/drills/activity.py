"""What every drill and game says about itself, and what a drill adds to that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from trainer.drills.forms import BANDS, Form, Learner, OwnWord
from trainer.drills.signs import SignReader
from trainer.drills.skills import SKILLS
from trainer.errors import Refusal, not_one_of
from trainer.words import sequence
from trainer.words.affixes import Parts


class Activity:
    key: str  # its folder's name, which is stored in the record
    title: str
    about: str  # a short line for its cover or menu
    colour = "sky"  # behind its cover: teal, coral, plum, gold or sky
    ages: tuple[str, ...] = BANDS
    reverses = False  # it is all backwards, so not for pupils who must see no reversed print
    after = ""  # a unit of the sequence, before which too few of its words have been taught

    def suits(self, learner: Learner) -> bool:
        """False if it needs print or an ear that this pupil does not have."""
        return True

    def is_for(self, learner: Learner) -> bool:
        """Whether to offer it to this pupil."""
        too_soon = not sequence.reaches(learner.word_rules.taught, self.after)
        ruled_out = too_soon or (self.reverses and learner.no_reversed_print)
        return learner.band in ("", *self.ages) and not ruled_out and self.suits(learner)

    def can_use(self, entry: OwnWord) -> bool:
        """Whether it can be played on this word of a teacher's."""
        return False

    def why_not(self, entry: OwnWord) -> str:
        """Ends "Not in <title>: ", for a word that it cannot use. Empty if no word is needed."""
        return ""


def check_description(key: str, activity: Activity, skills: Sequence[str]) -> None:
    """Refuses, as an activity is loaded, what would otherwise break a page later."""
    where = f"The activity in trainer/activities/{key}"
    if getattr(activity, "key", "") != key:
        raise Refusal(f"{where} needs key = “{key}”, the name of its folder.")
    for name in ("title", "about"):
        if not getattr(activity, name, ""):
            raise Refusal(f"{where} needs “{name}”.")
    if not skills:
        raise Refusal(f"{where} needs at least one skill.")
    for what, given, known in (("skill", skills, SKILLS), ("age band", activity.ages, BANDS)):
        if unknown := [one for one in given if one not in known]:
            raise Refusal(f"{where} is faulty. {not_one_of(what, unknown[0], known)}")


@dataclass(frozen=True)
class PaperMatrix:
    columns: tuple[tuple[str, ...], ...]
    middle: int  # the place of the root's column
    lines: tuple[str, ...]  # a model answer for each line that the pupil writes on
    words: tuple[str, ...]  # all that it makes, beginning with those of the lines


@dataclass(frozen=True)
class Item:
    """A line of a worksheet."""

    prompt: str
    answer: str
    options: tuple[str, ...] = ()  # to circle; with none, there is a line to write on
    note: str = ""
    matrix: PaperMatrix | None = None  # in place of the prompt, which is then its root


ItemMaker = Callable[[OwnWord, Random], Item | None]  # None when the word does not fit


@dataclass(frozen=True)
class WorksheetPlan:
    title: str
    exercises: tuple[tuple[str, ItemMaker], ...]  # each with its instruction
    spare_words: Callable[[], Sequence[OwnWord]]  # to fill out a short list
    sizes: tuple[int, ...] = ()  # how many items each exercise has, if not the usual number
    # Words that go with a list's own, and so come before the spare ones.
    related: Callable[[Sequence[OwnWord]], Sequence[OwnWord]] = lambda _: ()
    forms: tuple[str, ...] = ()  # those that it goes with, if the drill has several worksheets


@dataclass(frozen=True)
class Examples:
    """A mini-lesson's words, for a drill that can do better than its own questions."""

    answer: Callable[[str, str], str]  # to a skill's task on a word; empty if there is none
    words_with: Callable[[str, str, int], Sequence[str]]  # by skill, sound or affix, and level


class Drill(Activity):
    forms: tuple[Form, ...]  # from easy to hard
    left_out = "Not in this drill"  # heads the words of a teacher's list that it cannot ask
    # Pictures alone will do, and any word can be asked, so it stands in where others cannot.
    stands_in = False
    blends = False  # the word that a question closes on can be heard sound by sound
    reviews = False  # its own page brings back the pupil's misses, as Practise does
    shows_partner = False  # a question closes on its right option too
    worksheet: WorksheetPlan | None = None
    more_worksheets: tuple[WorksheetPlan, ...] = ()
    examples: Examples | None = None
    signs: SignReader | None = None  # without one, patterns rest on the kinds that it records

    def suits(self, learner: Learner) -> bool:
        return any(self.offers(form, learner) for form in self.forms if form.is_plain)

    @property
    def worksheets(self) -> tuple[WorksheetPlan, ...]:
        return (self.worksheet, *self.more_worksheets) if self.worksheet else ()

    def offers_worksheet(self, plan: WorksheetPlan, learner: Learner) -> bool:
        forms = [form for form in self.forms if form.key in plan.forms]
        return not forms or any(self.offers(form, learner) for form in forms)

    def worksheet_for(self, forms: Sequence[str]) -> WorksheetPlan | None:
        return next((one for one in self.worksheets if {*one.forms} & {*forms}), self.worksheet)

    @property
    def optional_skills(self) -> set[str]:
        """The backwards skills of a forward drill, whose forms a teacher can switch off."""
        skills = {skill for form in self.forms for skill in form.skills}
        backwards = {skill for skill in skills if SKILLS[skill].reversal}
        return set() if self.reverses or backwards == skills else backwards

    def offers(self, form: Form, learner: Learner) -> bool:
        wanted = learner.reversed_forms or self.optional_skills.isdisjoint(form.skills)
        return wanted and form.suits(learner)

    def can_use(self, entry: OwnWord) -> bool:
        return any(form.can_ask(entry) for form in self.forms if form.is_plain)

    def parts_of(self, word: str) -> tuple[Parts, ...]:
        """The ways that it takes a teacher's word apart, for the Words tab."""
        return ()

    def warm_up(self) -> None:
        """Build any word index that a first question would otherwise wait for."""
