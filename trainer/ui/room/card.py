"""A pupil's side of 'everyone answers'."""

from collections.abc import Iterable
from typing import Any

from trainer.drills.meant import DidYouMean
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.games.core import Json
from trainer.play.lesson import everyone
from trainer.store.changes import pupil_topic
from trainer.store.teaching import card_answers
from trainer.store.teaching.lessons import LessonStep
from trainer.ui.places import PupilScreen
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.session import PupilSession
from trainer.words import familiar


def card_context(step: LessonStep) -> Json:
    """What the pupils' screens and the projector both say about the card."""
    card, options = everyone.card_of(step), step.details.get("options", {})
    way = everyone.way_of(step)
    return {
        "card": card,
        "cards": len(step.details["cards"]),
        "way": way,
        "many_words": way.words_wanted > 1,
        "marked": lambda word: way.marked(word, card),
        "picture": familiar.picture,
        "letters": bool(options.get("show_letters")),
    }


class CardScreen(PupilScreen):
    template = "room/card.html"

    def __init__(self, session: PupilSession, step: LessonStep) -> None:
        super().__init__(session)
        self.step = step
        self.verdict: Verdict | None = None
        self.doubt: DidYouMean | None = None
        self.refresh()

    def follow(self, step: LessonStep) -> None:
        if step.page != self.step.page:
            self.verdict = self.doubt = None
        self.step = step

    def topics(self) -> Iterable[str]:
        return [pupil_topic(self.session.pupil.id)]

    def refresh(self) -> None:
        self._answers = card_answers.of_step(self.session.store, self.step, self.session.pupil.id)
        last = everyone.on_card(self.step, self._answers)[-1:]
        if self.verdict and [self.verdict.correct] != [one.correct for one in last]:
            self.verdict = None  # the teacher has overruled it, or moved it

    @property
    def _taps(self) -> bool:
        options = self.step.details.get("options", {})
        asked = "pick" in (options.get("answer_by"), options.get("guessing"))
        return asked or self.session.access.tap_only or self.session.settings.youngest

    @property
    def _sees_letters(self) -> bool:
        wanted = card_context(self.step)["letters"] or not self.session.can_hear
        return wanted and not self.session.forwards_only

    def _offer(self) -> tuple[str, ...]:
        tries = everyone.on_card(self.step, self._answers)
        return everyone.offer(self.step, self.session.pupil.id, tries) if self._taps else ()

    def context(self) -> dict[str, Any]:
        step = self.step
        tries = everyone.on_card(step, self._answers)
        done = step.revealed or everyone.is_done(step, tries)
        return (
            super().context()
            | card_context(step)
            | {
                "step": step,
                "letters": self._sees_letters,
                "done": done,
                "taps": self._taps,
                "offer": () if done else self._offer(),
                "tried": [one.word for one in tries],
                "found": [one.word for one in tries if one.correct],
                "ticket": everyone.ticket(step, tries),
            }
        )

    @action
    def type_word(self, ticket: str, text: str = "") -> None:
        try:
            self._answer(ticket, text)
        except DidYouMean as doubt:
            self.doubt = doubt

    @action
    def choose_meant(self, ticket: str, word: str = "") -> None:
        doubt, self.doubt = self.doubt, None
        if doubt and word in doubt.choices:
            self._answer(ticket, doubt.word, meant=word)

    @action
    def pick_word(self, ticket: str, text: str) -> None:
        tries = everyone.on_card(self.step, self._answers)
        if ticket == everyone.ticket(self.step, tries):
            if text not in self._offer():
                raise Refusal(NOT_UNDERSTOOD)
            self._answer(ticket, text, picked=True)

    @action
    def pass_card(self, ticket: str) -> None:
        self._answer(ticket, None)

    def _answer(
        self, ticket: str, text: str | None, *, picked: bool = False, meant: str = ""
    ) -> None:
        session = self.session
        by_ear = everyone.way_of(self.step).by_ear and not self._sees_letters
        verdict = everyone.answer(
            session.store, session.pupil, ticket, text, picked=picked, by_ear=by_ear, meant=meant
        )
        self.verdict = verdict or self.verdict
        self.refresh()
