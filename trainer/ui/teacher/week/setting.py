"""Setting a list for a week, or a term's lists on the calendar."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import count
from typing import Any

from ipywidgets import DatePicker, Widget

from trainer.curriculum.plans import Unit
from trainer.errors import Refusal
from trainer.files.wordlist.forms import Word
from trainer.play.week import lists
from trainer.play.week.capitals import with_capitals
from trainer.progress import phrases
from trainer.progress.days import Days
from trainer.progress.spelling_tests import whose
from trainer.store.people import classes
from trainer.store.teaching import decks, owned, weeks
from trainer.store.teaching.decks import Deck
from trainer.ui.rendering import plural, render
from trainer.ui.screen import action
from trainer.ui.teacher.forms import columns, menu, section, subpage, then
from trainer.ui.teacher.session import TeacherSession, row, stack, text
from trainer.ui.teacher.tasks import A_WEEK, not_past
from trainer.ui.teacher.week.order import sequence_units
from trainer.ui.teacher.week.suggesting import (
    FEWEST_DAYS,
    first_days,
    names_group,
    next_in_line,
    weeks_between,
)
from trainer.ui.teacher.words.importing import MOST_SHOWN, Preview
from trainer.words import dictation
from trainer.words.taught_spellings import in_country

MOST_WEEKS = 15
PASTED = ("pasted", "")


class ListForm:
    def __init__(self, session: TeacherSession, unit: str, group_id: int | None) -> None:
        self.session, self._class = session, session.school_class
        self._units = sequence_units()
        self._groups = classes.groups_of(session.store, self._class.id)
        theirs = decks.of_teacher(session.store, session.teacher.id)
        sources = [
            ("My own list, pasted or from a file", PASTED),
            *((f"My deck: {deck.name}", ("deck", str(deck.id))) for deck in theirs),
            *((f"Unit {one.place}: {one.title}", ("unit", one.key)) for one in self._units),
        ]
        audiences = [("Whole class", 0), *((group.name, group.id) for group in self._groups)]
        times = [(plural(one, "practice"), one) for one in weeks.PRACTICES]
        spans = [(plural(one, "week"), one) for one in range(1, MOST_WEEKS + 1)]
        self.source = session.on_change(menu("Words", sources, ("unit", unit)), self._follow_source)
        group_id = next_in_line(session.store, self._class) if group_id is None else group_id
        self.who = session.on_change(menu("For", audiences, group_id), self._suggest_days)
        self.practices = menu("Before the test", times, weeks.USUAL_PRACTICES)
        self.first, self.test = DatePicker(description="From"), DatePicker(description="Test on")
        self.span = session.on_change(menu("This unit and the next, for", spans), self._describe)
        self.preview = PastedLists(session, self)
        self._chosen = text("teacher/week/chosen.html", lists={})
        self._suggest_days()
        for picker in (self.first, self.test):
            session.on_change(picker, self.preview.panel.repaint)
        self._set = session.button("Set it", self._set_chosen, primary=True)
        self._pasting = stack(*self.preview.source.widgets)
        self._ready = stack(row(self._set), self._chosen, look="paper")
        self._follow_source()
        when = row(self.first, self.test, look="assign-form")
        audience = row(self.who, self.practices, look="assign-form")
        note = "" if self._groups else "To give groups their own lists, make them under Pupils."
        form = section("The list", note, audience, when, self.source, self.span, self._pasting)
        self.widget = columns(form, stack(self.preview.panel, self._ready), look="importing")

    def _suggest_days(self) -> None:
        held = weeks.of_class(self.session.store, self._class.id)
        taken = [weeks.tested_on(one) for one in held if (one.group_id or 0) == self.who.value]
        today = Days(self._class.settings).today
        # A group's list joins the week that the others have, if it has none of its own.
        others = [] if taken else [weeks.tested_on(one) for one in weeks.on_day(held, today)]
        if others and others[0] >= today + timedelta(FEWEST_DAYS):
            self.first.value, self.test.value = today, others[0]
        else:
            self.first.value, self.test.value = first_days(today, taken or others)
        self.preview.panel.repaint()

    def _follow_source(self) -> None:
        kind = self.source.value[0]
        pasted = self.source.value == PASTED
        shown = {self._pasting: pasted, self.preview.panel: pasted, self._ready: not pasted}
        for widget, is_shown in (shown | {self.span: kind == "unit"}).items():
            widget.layout.display = None if is_shown else "none"
        self._describe()

    def _chosen_units(self) -> list[Unit]:
        start = next(at for at, one in enumerate(self._units) if one.key == self.source.value[1])
        return self._units[start : start + self.span.value]

    def _chosen_deck(self) -> Deck:
        return owned.deck(self.session.store, self.session.teacher.id, int(self.source.value[1]))

    def _describe(self) -> None:
        found = {}
        if self.source.value[0] == "unit":
            found = {u.title: u.entries(self._class.settings.accent) for u in self._chosen_units()}
        elif self.source.value[0] == "deck":
            deck = self._chosen_deck()
            found = {deck.name: decks.entries(self.session.store, deck.id, 60, self._class.id)}
        self._set.description = label_for(len(found))
        self._chosen.value = render("teacher/week/chosen.html", lists=found)

    def _set_chosen(self) -> None:
        store, teacher_id = self.session.store, self.session.teacher.id
        with store.write():
            if self.source.value[0] == "deck":
                made = [self._chosen_deck()]
            else:  # as decks, so that the teacher can change their words
                made = [
                    decks.save(store, teacher_id, self.free_name(unit.title), entries)
                    if not (same := self._same_deck(unit.title, [one.word for one in entries]))
                    else same
                    for unit in self._chosen_units()
                    for entries in [unit.entries(self._class.settings.accent)]
                ]
            said = self.lay(made, by_title=False)
        then(self.session, said, "week")

    def _same_deck(self, name: str, words: list[str]) -> Deck | None:
        deck = decks.named(self.session.store, self.session.teacher.id, name)
        held = decks.listed(self.session.store, deck.id) if deck else []
        return deck if [entry.word for entry in held] == words else None

    def free_name(self, name: str) -> str:
        tries = (name[:70] if n == 1 else f"{name[:70]} ({n})" for n in count(1))
        store, teacher_id = self.session.store, self.session.teacher.id
        return next(one for one in tries if not decks.named(store, teacher_id, one))

    def usual_name(self) -> str:
        day = f" for {self.test.value.day} {self.test.value:%B}" if self.test.value else ""
        return f"{self.who.label}: spellings{day}" if self.who.value else f"Spellings{day}"

    def plan(self, titles: Sequence[str], by_title: bool) -> list[tuple[int | None, date, date]]:
        """Whom each list is for, and its days. A group's name in a title gives it to that group."""
        if not (self.first.value and self.test.value):
            raise Refusal("Choose the list’s first day, and the day of its test.")
        weeks.check_days(self.first.value, self.test.value)
        not_past(self.test.value, Days(self._class.settings))
        found = []
        before: dict[int | None, tuple[date, str]] = {}
        for title in titles:
            named = (g.id for g in self._groups if by_title and names_group(title, g.name))
            group_id = next(named, self.who.value or None)
            first, test = self.first.value, self.test.value
            if group_id in before:
                last_test, last_title = before[group_id]
                test = last_test + A_WEEK * weeks_between(last_title, title)
                first = test - A_WEEK + timedelta(1)
            found.append((group_id, first, test))
            before[group_id] = test, title
        return found

    def lay(self, made: Sequence[Deck], by_title: bool) -> str:
        """Puts them on the calendar, and says what was done."""
        store, class_id = self.session.store, self.session.own_class(self._class.id).id
        planned = self.plan([deck.name for deck in made], by_title)
        for deck, (group_id, *days) in zip(made, planned, strict=True):
            first, test = days
            week = weeks.set_list(
                store, class_id, deck, (first, test), self.practices.value, group_id
            )
            if not lists.words_of(store, week):
                raise Refusal(f"No word of “{deck.name}” can be given to this class.")
            if len(made) == 1 and not group_id and self._groups and not whose(store, week):
                raise Refusal("Every pupil has a group’s list that week. Choose a group under For.")
        days_of = Days(self._class.settings)
        if len(made) > 1:
            return f"{len(made)} lists are on the calendar."
        if planned[0][1] > days_of.today:
            return f"The list is set. Pupils get it {days_of.weekday(planned[0][1])}."
        return "The list is on their home pages."

    def describe(self, titles: Sequence[str]) -> list[str]:
        names: dict[int | None, str] = {group.id: group.name for group in self._groups}
        days = Days(self._class.settings)
        return [
            f"{title}: for {names.get(group_id, 'the whole class')}, test on {days.dated(test)}."
            for title, (group_id, _, test) in zip(titles, self.plan(titles, True), strict=True)
        ]


def label_for(lists_count: int) -> str:
    return f"Set these {lists_count} lists" if lists_count > 1 else "Set this list"


class PastedLists(Preview):
    split_question, split_ways = "How many lists", ("Separate lists", "All one list")

    def __init__(self, session: TeacherSession, form: ListForm) -> None:
        self._form = form
        self._as_typed: dict[str, Word] = {}
        super().__init__(session, None)

    def save_label(self, count: int) -> str:
        return label_for(count)

    def _with_capitals(self, words: Sequence[Word]) -> list[Word]:
        return with_capitals(words, self.document or ())

    def context(self) -> dict[str, Any]:
        words = self.read.words[:MOST_SHOWN] if self.read else []
        self._as_typed = {one.word: one for one in self._with_capitals(words)}
        return super().context()

    def as_shown(self, word: Word) -> str:
        word = self._as_typed.get(word.word, word)
        return dictation.written(word.word, dictation.sentence_for(word.word, word.sentence))

    def notes(self, lists: Mapping[str, Sequence[Word]]) -> list[str]:
        every = [word for words in lists.values() for word in words]
        country = self.session.school_class.settings.accent
        try:
            found = self._form.describe(list(lists)) if len(lists) > 1 else []
        except Refusal as refusal:
            found = [str(refusal)]
        if foreign := [one.word for one in every if in_country(one.word, country) != one.word]:
            theirs = "American" if country == "uk" else "British"
            found.append(f"Check these {theirs} spellings: {phrases.listed(foreign[:8])}.")
        older = self.session.school_class.settings.oldest
        sentence = dictation.sentence_for_older if older else dictation.sentence_for
        if alone := [w.word for w in every if not sentence(w.word, w.sentence)]:
            named = [*alone[:8], *[f"{len(alone) - 8} more"] * (len(alone) > 8)]
            found.append(
                f"These have no sentence, and will be said alone: {phrases.listed(named)}. "
                "To give one, write it after its word: rain – The rain fell all day."
            )
        return found

    @action
    def save_words(self) -> None:
        if self.read is None or not self.read.words:
            raise Refusal("There are no words yet. Paste a list, or choose a file.")
        found = self.read.as_decks(self.name.value, self.split)
        with self.session.store.write():
            made = [
                self.save_deck(
                    self._form.free_name(name or self._form.usual_name()),
                    self._with_capitals(words),
                )
                for name, words in found.items()
            ]
            said = self._form.lay(made, by_title=len(made) > 1)
        self.read = None  # so that a second press sets nothing
        then(self.session, said, "week", view="calendar" if len(made) > 4 else "now")


def page(session: TeacherSession, unit: str = "", group_id: int | None = None) -> Widget:
    back = ("Spelling", lambda: session.open_tab("week"))
    return subpage(session, "Set a spelling list", back, ListForm(session, unit, group_id).widget)
