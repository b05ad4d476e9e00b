"""A sitting on screen: its trail, the question, the verdict, and what was learnt."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import Any

from trainer.drills.catalogue import form_named
from trainer.drills.forms import Learner
from trainer.play.match.clock import clock_speed
from trainer.play.rewards import album, purse
from trainer.play.rewards.stickers import name_of
from trainer.play.sitting.learners import learner_for
from trainer.play.sitting.sitting import UNTIMED_RUN, Sitting
from trainer.play.sitting.sitting_state import Asked
from trainer.play.sitting.sources import Source
from trainer.store.record import attempts
from trainer.store.record.scores import Score
from trainer.ui.drills.view import QuestionView, learnt
from trainer.ui.places import PupilScreen
from trainer.ui.screen import action
from trainer.ui.session import PupilSession
from trainer.ui.wardrobe.takings import Takings, takings

UNHURRIED_SECONDS = 5.0  # over an answer, at the median


def learner_of(session: PupilSession) -> Learner:
    return learner_for(session.pupil, session.settings)


def _timer_factor(session: PupilSession) -> float:
    return session.access.timer_factor / clock_speed()


class SittingScreen(PupilScreen):
    template = "drills/sitting.html"
    # The closing screen's buttons, as (label, action). The first is the main one.
    exits: Sequence[tuple[str, str]] = (("Home", "go_home"),)
    # A button beside the trail, as (label, action).
    aside: tuple[str, str] | None = None
    is_set_work = False
    label = ""  # in place of the form's name and step
    stays_quiet = False  # the question is being read to the whole room

    def __init__(
        self,
        session: PupilSession,
        kind: str,
        subject: str,
        source: Source,
        *,
        title: str = "",
        assignment_id: int | None = None,
    ) -> None:
        super().__init__(session)
        self.title = title
        self.sitting = Sitting(
            session.store,
            session.pupil.id,
            kind,
            subject,
            source,
            learner_of(session),
            timer_factor=_timer_factor(session),
            assignment_id=assignment_id,
        )
        self._follow_settings()

    def topics(self) -> Iterable[str]:
        return self.sitting.topics

    def refresh(self) -> None:
        self.sitting.catch_up()
        self._follow_settings()

    def tick(self, present: bool) -> bool:
        return self.sitting.ring_if_due()

    def _follow_settings(self) -> None:
        self.sitting.suit(learner_of(self.session), _timer_factor(self.session))

    def context(self) -> dict[str, Any]:
        self._follow_settings()
        sitting, state = self.sitting, self.sitting.state
        question = state.question
        aloud = self.session.reads_aloud
        return super().context() | {
            "sitting": sitting,
            "state": state,
            "turn": sitting.turn,
            "aloud": aloud or (question is not None and question.level == 1),
            "view": question and QuestionView(question, state, self.session.voice),
            "form": question and form_named(question.form),
            "untimed_run": UNTIMED_RUN,
            "learnt": learnt(state.asked),
            "sticker_name": sitting.saved.sticker
            and name_of(sitting.saved.sticker, self.session.plain),
            "takings": self._takings() if sitting.finished else None,
            "tally": self._tally() if sitting.finished else "",
            "finding": self.finding() if sitting.finished else "",
        }

    @property
    def _has_rewards(self) -> bool:
        return purse.is_on(self.session.store, self.session.pupil)

    @property
    def may_shop(self) -> bool:
        """Only from where the pupil may also go home: not from a lesson, or a pinned drill."""
        may_leave = any(name == "go_home" for _, name in self.exits)
        pinned = self.session.preset.pinned
        return self.sitting.finished and self._has_rewards and may_leave and not pinned

    def _takings(self) -> Takings | None:
        if not self._has_rewards:
            return None
        return takings(self.session, album.from_sitting(self.session.store, self.sitting.saved))

    def _tally(self) -> str:
        score, steps = self.sitting.score, self.sitting.state.asked
        if not score.done:
            if self.is_set_work:
                return "This work is not done yet. Have a go at most of the questions."
            if self._has_rewards and not self.session.plain:
                return "Have a go at most of the questions to earn a sticker."
            return "Have a go at most of the questions."
        if self._has_rewards and not self.sitting.saved.sticker and self._was_hurried():
            # They may have been guessing, or trying hard and unlucky, so it accuses nobody.
            return f"{self._marks(score, steps)} Take your time over each one to earn more."
        return self._marks(score, steps)

    def _was_hurried(self) -> bool:
        made = attempts.of_sitting(self.session.store, self.sitting.saved.id)
        timed = [one.seconds for one in made if one.seconds]
        return bool(timed) and median(timed) < UNHURRIED_SECONDS

    def _marks(self, score: Score, steps: Sequence[Asked]) -> str:
        if len(steps) == 1 and steps[0].score:
            return f"You got {steps[0].score}."
        later = sum(step.correct is False and step.solved for step in steps)
        # Told apart, because a hinted answer does not count towards the pupil's level.
        hinted = min(sum(bool(step.correct) and step.hinted for step in steps), score.right)
        alone = score.right - hinted
        parts = [f"{alone} of {score.asked} right first time"] if alone else []
        for count, how in ((hinted, "with a hint"), (later, "on another go")):
            if count:
                parts.append(f"{count} more {how}" if parts else f"{count} {how}")
        if not parts:
            return "You kept on trying."
        if len(parts) > 1:
            parts[-1] = f"and {parts[-1]}"
        return f"You got {', '.join(parts)}."

    def finding(self) -> str:
        """What the finished sitting found out, if it set out to."""
        return ""

    @action
    def dress_pawn(self) -> None:
        if self.may_shop:
            self.session.go("wardrobe")

    @action
    def answer_text(self, turn: str, text: str = "") -> None:
        self.sitting.answer(turn, text)

    @action
    def choose_meant(self, turn: str, word: str = "") -> None:
        self.sitting.choose(turn, word)

    @action
    def answer_numbers(self, turn: str, numbers: list[int] | None = None) -> None:
        self.sitting.answer(turn, numbers or [])

    @action
    def ask_hint(self, turn: str, seen: int) -> None:
        self.sitting.hint(turn, seen)

    @action
    def skip_question(self, turn: str) -> None:
        self.sitting.skip(turn)

    @action
    def go_on(self, turn: str) -> None:
        self.sitting.go_on(turn)
