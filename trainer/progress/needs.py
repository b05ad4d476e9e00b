"""Who needs help with what, and the small group that answers it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from operator import itemgetter

from trainer.curriculum.decks import Entry
from trainer.drills.skills import RATED, SKILLS
from trainer.progress.phrases import TERSE_FORMS, focus_name, listed
from trainer.progress.record import ClassRecord
from trainer.progress.status import CAN_FLAG, Standing, Standings
from trainer.store.people import classes
from trainer.store.people.pupils import Pupil
from trainer.store.record.attempts import Attempt
from trainer.store.teaching import assignments, decks
from trainer.words.fitness import is_rude

DECK_SIZE = 20
DAYS_TO_PRACTISE = 7


@dataclass(frozen=True)
class Struggle:
    """One pupil's trouble in one skill."""

    pupil: Pupil
    standing: Standing  # in the skill; or in the first focus, if the skill is otherwise sound
    whole_skill: bool
    focuses: list[str]
    misses: list[Attempt]  # the most telling first
    error: str  # the kind that recurs beyond chance, if one does

    @property
    def last_at(self) -> float:
        return self.standing.latest[-1].at

    @property
    def score(self) -> str:
        score = f"{self.standing.right} of the last {self.standing.answers} right"
        if not self.whole_skill:
            return f"{score} on {focus_name(self.focuses[0])}"
        if self.standing.held_down:
            return f"{score}, but only on easier questions (level {self.standing.level:.0f})"
        return score


@dataclass(frozen=True)
class Need:
    skill: str
    struggles: list[Struggle]

    @property
    def title(self) -> str:
        return RATED[self.skill].title

    @property
    def has_drill(self) -> bool:
        """No device can hear a pupil read."""
        return self.skill in SKILLS

    @property
    def misses(self) -> list[Attempt]:
        """Everyone's most telling miss, then everyone's next, each word once."""
        ranked = [(n, miss) for one in self.struggles for n, miss in enumerate(one.misses)]
        return distinct(miss for _, miss in sorted(ranked, key=lambda pair: pair[0]))

    @property
    def error(self) -> str:
        """The pattern of more than half of these pupils."""
        most = len(self.struggles) / 2
        return next((kind for kind, pupils in self.errors.items() if pupils > most), "")

    @property
    def errors(self) -> dict[str, int]:
        """How many of them have each pattern, the commonest first."""
        return dict(Counter(one.error for one in self.struggles if one.error).most_common())

    @property
    def focuses(self) -> list[str]:
        flagged = Counter(focus for one in self.struggles for focus in one.focuses)
        return [focus for focus, _ in flagged.most_common(3)]

    @property
    def topic(self) -> str:
        names = listed(map(focus_name, self.focuses))
        if not any(one.whole_skill for one in self.struggles):
            return f"{names} in {self.title.lower()}"
        return self.title.lower() + (f", above all {names}" if names else "")


def needs(record: ClassRecord) -> list[Need]:
    """The need that most pupils share comes first."""
    flagged = [
        (skill, record.pupils[pupil_id], standings)
        for skill in CAN_FLAG
        for pupil_id, standings in record.standings.items()
        if skill in standings.flags
    ]
    in_full = record.in_full({one for skill, _, own in flagged for one in _missed(own, skill)})
    found = [
        Need(skill, [_struggle(record, pupil, skill, in_full) for _, pupil, _ in alike])
        for skill, alike in groupby(flagged, itemgetter(0))
    ]
    return sorted(found, key=lambda need: -len(need.struggles))


def _grounds(standings: Standings, skill: str) -> list[Standing]:
    whole = standings.skill(skill)
    parts = [standings.focus(skill, focus) for focus in standings.flags[skill]]
    return [whole, *parts] if whole.flagged else parts


def _missed(standings: Standings, skill: str) -> list[str]:
    """The ids of the wrong answers that a flag rests on."""
    latest = (answer for one in _grounds(standings, skill) for answer in one.latest)
    return list(dict.fromkeys(answer.id for answer in latest if not answer.correct))


def _struggle(
    record: ClassRecord, pupil: Pupil, skill: str, in_full: Mapping[str, Attempt]
) -> Struggle:
    standings = record.standings[pupil.id]
    focuses, whole_skill = standings.flags[skill], standings.skill(skill).flagged
    pattern = record.pattern_in(pupil.id, skill, () if whole_skill else focuses)
    telling = pattern.attempt_ids if pattern else ()
    misses = [in_full[one] for one in _missed(standings, skill) if one in in_full]
    misses.sort(key=lambda a: (a.form in TERSE_FORMS, not a.answer, a.id not in telling, -a.at))
    first = _grounds(standings, skill)[0]
    return Struggle(pupil, first, whole_skill, focuses, misses, pattern.kind if pattern else "")


def distinct(misses: Iterable[Attempt]) -> list[Attempt]:
    first: dict[str, Attempt] = {}
    for miss in misses:
        first.setdefault(miss.word, miss)
    return list(first.values())


def practice_words(need: Need) -> list[str]:
    return [miss.word for miss in need.misses if miss.word and not is_rude(miss.word)][:DECK_SIZE]


def make_small_group(record: ClassRecord, need: Need) -> str:
    """A group, and a deck of its misses assigned to it, under the name returned."""
    store, school_class, days = record.store, record.school_class, record.days
    members = {one.pupil.id for one in need.struggles}
    with store.write():
        # Pupils see this name, so it says nothing of help.
        name = stem = f"{need.title}, {days.dated(days.today)}"
        groups = {g.name: set(g.pupil_ids) for g in classes.groups_of(store, school_class.id)}
        number = 1
        while groups.get(name, members) != members:
            number += 1
            name = f"{stem} ({number})"
        group_id = classes.add_to_group(store, school_class.id, name, members)
        if not need.has_drill:
            return name
        # A teacher's decks are shared by their classes, each of which has its own misses.
        several = len(classes.of_teacher(store, school_class.teacher_id)) > 1
        deck_name = f"{name}, {school_class.name[:24]}" if several else name
        listed = decks.every_word(store, school_class)  # for the readings that the teacher picked
        words = [Entry(w, phones=listed.get(w, Entry(w)).phones) for w in practice_words(need)]
        deck = decks.save(store, school_class.teacher_id, deck_name, words)
        assignments.assign(
            store,
            school_class.id,
            "deck",
            str(deck.id),
            f"Words for {need.title.lower()}",
            group_id=group_id,
            due=days.today + timedelta(DAYS_TO_PRACTISE),
            details={"drill": SKILLS[need.skill].drill, "skill": need.skill},
        )
    return name
