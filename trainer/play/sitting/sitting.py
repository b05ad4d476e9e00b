"""Runs one pupil's sitting. Every step is saved, with its attempt, before anyone sees it."""

import time
from collections.abc import Callable
from dataclasses import replace
from random import Random

from trainer.drills import catalogue, marking
from trainer.drills.forms import Learner
from trainer.drills.meant import DidYouMean
from trainer.drills.question import Answer, Question
from trainer.drills.verdict import Verdict
from trainer.errors import Refusal
from trainer.play.chance import new_seed
from trainer.play.rewards import album, earning, stickers
from trainer.play.sitting import sitting_overrules
from trainer.play.sitting.sitting_state import Doubt, Run, State, Try
from trainer.play.sitting.sources import Order, Source, completed
from trainer.play.sitting.word_list import steps_in
from trainer.store import Store, StoreTrouble
from trainer.store.changes import pupil_topic, sitting_topic
from trainer.store.record import attempts, scores, sittings
from trainer.store.record.attempts import Attempt
from trainer.store.record.scores import Score
from trainer.store.record.sittings import SavedSitting

MOST_TRIES, MOST_TRIES_TO_MEND = 2, 4
UNTIMED_RUN = 6
LONGEST_RUN = 60
PAID_EVERY = 3  # questions, to spare the class's thread
GRACE_SECONDS = 1.0  # an answer sent as the sand runs out still counts
_LONGEST_THINK = 600.0

Change = Callable[[State], list[Attempt] | None]


class Sitting:
    """Resumes the pupil's unfinished sitting of this kind and subject, or begins one.

    Each move names the `turn` that the pupil was looking at, and does nothing if that has passed.
    So a second press, or a press in a second tab, is never a second answer.
    """

    def __init__(
        self,
        store: Store,
        pupil_id: int,
        kind: str,
        subject: str,
        source: Source,
        learner: Learner,
        *,
        timer_factor: float = 1.0,
        assignment_id: int | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.source, self.learner, self.timer_factor = source, learner, timer_factor
        self._store, self._clock = store, clock
        self._read_at: dict[str, int] = {}  # the topics' versions
        self._take(self._open(pupil_id, kind, subject, assignment_id))

    def _open(
        self, pupil_id: int, kind: str, subject: str, assignment_id: int | None
    ) -> SavedSitting:
        if saved := sittings.unfinished(self._store, pupil_id, kind, subject):
            return saved
        first = State(str(new_seed()))
        self._ask_next(first)
        if first.question is None:
            raise Refusal("There are no questions to ask here.")
        return sittings.begin(self._store, pupil_id, kind, subject, first.to_json(), assignment_id)

    def _take(self, saved: SavedSitting) -> None:
        self.saved, self.state = saved, State.from_json(saved.state)
        sitting_overrules.follow(self.state, attempts.of_sitting(self._store, saved.id))

    @property
    def score(self) -> Score:
        (score,) = scores.of_sittings(self._store, [self.saved.id])
        return score

    @property
    def turn(self) -> str:
        return self.state.turn

    @property
    def length(self) -> int:
        return steps_in(self.source, self.state)

    @property
    def finished(self) -> bool:
        return self.state.phase == "finished"

    @property
    def seconds_left(self) -> float | None:
        """None unless a timer is running."""
        run = self.state.run
        if not run or not run.seconds or self.state.phase != "open":
            return None
        now = self.state.doubt.since if self.state.doubt else self._clock()
        return min(max(run.ends_at - now, 0.0), run.seconds)

    @property
    def topics(self) -> list[str]:
        return [pupil_topic(self.saved.pupil_id), sitting_topic(self.saved.id)]

    def catch_up(self) -> None:
        """Reload, if another page has changed anything."""
        if self._store.changes.versions(self.topics) != self._read_at:
            self.reload()

    def reload(self) -> None:
        versions = self._store.changes.versions(self.topics)
        saved = sittings.get(self._store, self.saved.id)
        if saved is None:
            raise Refusal("That sitting is no longer here. Go home and start again.")
        if saved.pupil_id != self.saved.pupil_id:  # it went with its answers to another pupil
            saved = self._open(self.saved.pupil_id, saved.kind, saved.subject, saved.assignment_id)
        self._take(saved)
        self._read_at = versions

    def answer(self, turn: str, answer: Answer) -> None:
        """Raises Refusal, and records nothing, for input that is no answer.

        A spelling that may be several words becomes the state's `doubt`, for `choose` to settle.
        """

        def change(state: State) -> list[Attempt] | None:
            question = state.open_question
            if not question or state.doubt or state.is_studying:
                return None
            given = _as_given(question, answer)
            _refuse_a_repeat(state, given)
            if self._overdue(state):
                return _close(state)
            try:
                verdict = marking.judge(question, answer)
            except DidYouMean as unsure:
                state.doubt = Doubt(unsure.word, list(unsure.choices), self._clock())
                return []
            return self._record(state, question, verdict, given)

        self._move(turn, change)

    def choose(self, turn: str, meant: str) -> None:
        """Reply to "Did you mean…?". With "" for none of them, the pupil types again."""

        def change(state: State) -> list[Attempt] | None:
            question, doubt = state.open_question, state.doubt
            if not (question and doubt and meant in ("", *doubt.choices)):
                return None
            state.settle_doubt(self._clock())
            if not meant:
                return []
            _refuse_a_repeat(state, meant)
            return self._record(state, question, marking.judge(question, doubt.typed, meant), meant)

        try:
            self._move(turn, change)
        except StoreTrouble:
            raise
        except Refusal:  # such as a word already used: the pupil needs the box again
            if meant:
                self.choose(turn, "")
            raise

    def skip(self, turn: str) -> None:
        """Before any try this is recorded as no answer. After one, it only shows the answer."""

        def change(state: State) -> list[Attempt] | None:
            if state.phase == "ready" or (state.phase == "open" and state.tries):
                return _close(state)
            if not (question := state.open_question):
                return None
            state.settle_doubt(self._clock())
            return self._record(state, question, marking.skipped(question), "")

        self._move(turn, change)

    def hint(self, turn: str, seen: int) -> None:
        def change(state: State) -> list[Attempt] | None:
            question = state.open_question
            if not question or state.run or not self.source.helps:
                return None
            if seen != state.hints or seen >= len(question.hints):
                return None
            state.hints, state.hinted_last = seen + 1, True
            return []

        self._move(turn, change)

    def go_on(self, turn: str) -> None:
        """Starts a timed run, ends the study before an answer, or leaves a closed question."""

        def change(state: State) -> list[Attempt] | None:
            if state.phase == "ready" and state.run and state.question:
                state.phase, state.shown_at = "open", self._clock()
                state.run.seconds = state.question.seconds * self.timer_factor
                state.run.ends_at = state.shown_at + state.run.seconds
            elif state.phase == "closed":
                self._ask_next(state)
            elif state.is_studying:
                state.revealed = True
            else:
                return None
            return []

        self._move(turn, change)

    def ring_if_due(self) -> bool:
        due = self._overdue(self.state)
        if due:
            self._move(self.turn, _close)
        return due

    def suit(self, learner: Learner, timer_factor: float) -> None:
        """Follow a change of settings, such as the sound going off, in the question on screen."""
        self.learner, self.timer_factor = learner, timer_factor
        question = self.state.question
        if not question:
            return
        has_gone = question.form not in catalogue.ANY_FORM  # its drill has left the registry
        if not has_gone and self.state.phase not in ("ready", "open"):
            return
        if has_gone or not catalogue.suits(question, learner):
            self._move(self.turn, self._ask_next)
        elif question.by_ear and not learner.can_hear:
            self._move(self.turn, _put_in_print)

    def _move(self, turn: str, change: Change) -> None:
        if turn == self.turn:
            self.catch_up()
        else:
            self.reload()
        while True:
            state = State.from_json(self.state.to_json())
            if turn != state.turn or (made := change(state)) is None:
                return
            if saved := self._save(state, made):
                self.saved, self.state = saved, state
                self._read_at |= self._store.changes.versions([sitting_topic(saved.id)])
                return
            self.reload()

    def _save(self, state: State, made: list[Attempt]) -> SavedSitting | None:
        finish = state.phase == "finished"
        sticker = self._sticker(state, made) if finish else ""
        # Between questions, so that no verdict waits for it.
        moves_on = self.state.phase == "closed" and state.number != self.state.number
        is_due = moves_on and len(self.state.asked) % PAID_EVERY == 1
        with self._store.write():
            saved = sittings.save(
                self._store, self.saved, state.to_json(), made, finish=finish, sticker=sticker
            )
            if saved and (finish or is_due):
                earning.for_sitting(self._store, saved)
        return saved

    def _order(self, state: State) -> Order | None:
        if len(state.asked) >= steps_in(self.source, state):
            return None
        chance = Random(f"{state.seed}/order/{len(state.asked)}")
        return self.source.next_order(state.asked, self.learner, chance)

    def _ask_next(self, state: State) -> list[Attempt]:
        state.run = None
        if not (order := self._order(state)):
            state.phase, state.question, state.tries = "finished", None, []
            return []
        if not (order.question or catalogue.drill_named(order.drill).suits(self.learner)):
            order = Order(catalogue.STAND_IN, order.level)  # it was set for the whole class
        question = order.question or catalogue.make_question(
            order.drill,
            replace(self.learner, level=order.level),
            Random(order.seed or f"{state.seed}/{state.number}"),
            completed(order.request, state.asked),
        )
        state.show(question, self._clock())
        if question.seconds:
            state.phase, state.run = "ready", Run(question.seconds * self.timer_factor)
        return []

    def _record(
        self, state: State, question: Question, verdict: Verdict, given: str | list[int]
    ) -> list[Attempt]:
        now = self._clock()
        attempt = Attempt.of(
            verdict,
            sitting_overrules.attempt_id(self.saved.id, state),
            self.saved.pupil_id,
            question.drill,
            seconds=round(min(max(now - state.shown_at, 0.0), _LONGEST_THINK), 1),
            judged_by="pupil" if question.kind == "self" else "program",
            hinted=state.hints > 0,
            by_ear=question.by_ear,
            retry=bool(state.tries),
            sitting_id=self.saved.id,
        )
        if state.run:
            self._run_on(state, state.run, question, verdict)
            return [attempt]
        state.tries.append(Try(given, verdict.correct, verdict.reason))
        state.shown_at, state.hinted_last = now, False
        form = catalogue.form_named(question.form)
        most = MOST_TRIES_TO_MEND if form.mends else 1 if question.kind == "self" else MOST_TRIES
        if verdict.correct is not False or not self.source.helps or len(state.tries) >= most:
            _close(state)
        if form.is_test:  # a neighbour may still be writing the word, so it is not shown
            self._ask_next(state)
        return [attempt]

    def _run_on(self, state: State, run: Run, question: Question, verdict: Verdict) -> None:
        keeps_word = catalogue.FORMS[question.form].keeps_word
        word = (verdict.spelling or verdict.answer) if keeps_word else question.word
        reason = verdict.reason if keeps_word else question.why
        run.tries.append(Try("", verdict.correct, reason, word))
        run.words.append(question.word)
        order, following = self._order(state), None
        if order and len(run.tries) < (LONGEST_RUN if run.seconds else UNTIMED_RUN):
            request = completed(order.request, state.asked, run.words)
            chance = Random(f"{order.seed or state.seed}/{state.number}")
            following = catalogue.follow_up(question, verdict, self.learner, chance, request)
        if following:
            state.show(following, self._clock())
        else:
            _close(state)

    def _overdue(self, state: State) -> bool:
        run = state.run
        if not run or not run.seconds or state.phase != "open" or state.doubt:
            return False
        # A clock that has jumped back past the start would otherwise never ring.
        left = run.ends_at - self._clock()
        return not -GRACE_SECONDS < left < run.seconds + GRACE_SECONDS

    def _sticker(self, state: State, made: list[Attempt]) -> str:
        if not earning.deserves_a_sticker(self._store, self.saved, made):
            return ""
        held = album.stickers(self._store, self.saved.pupil_id)
        return stickers.next_sticker(held, Random(state.seed))


def _as_given(question: Question, answer: Answer) -> str | list[int]:
    if not isinstance(answer, str):
        return list(answer)
    return answer.strip() if question.kind == "write" else answer.strip().lower()


def _refuse_a_repeat(state: State, given: str | list[int]) -> None:
    if any(given == earlier.given for earlier in state.tries):
        raise Refusal("You tried that one. Change something, then try again.")


def _close(state: State) -> list[Attempt]:
    state.close()
    return []


def _put_in_print(state: State) -> list[Attempt]:
    state.question = state.question and state.question.in_print()
    return []
