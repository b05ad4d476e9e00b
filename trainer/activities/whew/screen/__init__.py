"""WHEW! on a screen: one pupil's, one that a group shares, or the projector."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from trainer.activities.whew.asking import kind_seen
from trainer.activities.whew.kinds.our_list import NOT_LISTED
from trainer.activities.whew.narration import sentence
from trainer.activities.whew.screen import prompts
from trainer.drills.meant import DidYouMean, as_written
from trainer.drills.typed import UnknownWord
from trainer.errors import Refusal
from trainer.games.core import Json, Judged, Move
from trainer.play.rewards.rivals import Moment
from trainer.store import StoreTrouble
from trainer.ui.games.needs import needs_at
from trainer.ui.games.table import TableScreen
from trainer.ui.screen import action
from trainer.words import familiar

MOVING = ("hop", "hop_passes", "pull", "pay")


@dataclass(frozen=True)
class Note:
    """What this screen alone is told about its last answer."""

    text: str
    right: bool
    round: int
    turn: int
    number: int  # so that the same words, twice, shake twice
    unknown: str = ""  # a word that the table or the teacher may yet accept
    choices: tuple[str, ...] = ()  # for a practice word, which stops no timer


class WhewScreen(TableScreen):
    template = "whew/table.html"
    TAPS = ("pass", "pick", "confirm", "roll")

    _note: Note | None = None
    _note_undos = 0  # an undo or an overrule since then has made the note untrue
    _doubt: DidYouMean | None = None  # the last one raised here
    _guide_read = False

    def moment(self) -> str:
        state = self.table.match.state
        return f"{state.round.number}/{state.phase}"

    def guide_is_over(self) -> bool:
        return self._guide_read or super().guide_is_over()

    def moment_for_rival(self, seat: int) -> Moment | None:
        view = self.table.view(None)
        if view["phase"] == "caught" and view["holder"] == seat:
            return "setback"
        # Praise or comfort would tell the table whether a word was a repeat.
        listening = view["listen_for_repeats"] and self.verdict is not None
        return None if listening else super().moment_for_rival(seat)

    @action
    def finish_guide(self) -> None:
        self._guide_read = self._guide_has_ended()

    @action
    def forget_choices(self) -> None:
        self._note = None

    def typed_for(self, choices: Sequence[str]) -> str:
        """What these choices are for. A screen that has been reloaded since does not know."""
        return self._doubt.word if self._doubt and self._doubt.choices == tuple(choices) else ""

    def tick(self, present: bool) -> bool:
        changed = super().tick(present and not self._guide_has_ended())
        return self._send_accepted_word() or changed

    def play(self, move: Move, ticket: str) -> Judged | None:
        """A refused entry becomes a note, not a toast, so that the box is emptied of it."""
        choices = self.table.view(move.seat)["choices"] if move.kind == "none_of_these" else ()
        try:
            judged = self._play_or_ask(move, ticket)
        except Refusal as refusal:
            typed = move.kind in ("word", "practise") and not isinstance(refusal, StoreTrouble)
            if not typed or self.table.match.paused:
                raise
            unknown = refusal.word if isinstance(refusal, UnknownWord) else ""
            self._tell(str(refusal), right=False, unknown=unknown if move.kind == "word" else "")
            return None
        if judged and (unknown := self.typed_for(choices)):
            self._tell(str(UnknownWord(unknown)), right=False, unknown=unknown)
        elif judged and move.kind in ("word", "pick", "practise", "pass"):
            verdict = self.verdict
            if judged.action.kind == "word" and self.table.match.state.settings.listen_for_repeats:
                self._tell(self._plainly_right(judged.action.data["word"]), right=True)
            elif verdict and verdict.correct is not None:
                self._tell(verdict.reason, right=verdict.correct)
            elif move.kind in ("pick", "practise") and not judged.action.data:  # and not recorded
                self._tell(NOT_LISTED, right=False)
            else:
                self._note = None
        return judged

    def _play_or_ask(self, move: Move, ticket: str) -> Judged | None:
        try:
            return super().play(move, ticket)
        except DidYouMean as doubt:
            self._doubt = doubt
            if move.kind == "word":
                return super().play(replace(move, kind="ask_which_word"), ticket)
            self._tell("", right=False, choices=doubt.choices)
            return None

    def context(self) -> dict[str, Any]:
        shared = bool(self.mine) and self.seat is None
        view = self.table.view(self._answering_seat())
        member = view["seats"][view["holder"]]["member"]
        has_pencil = view["phase"] == "write" and (view["holder"], member) in self.mine
        prompt = prompts.prompt(
            view,
            self._names_at_the_pencil(view),
            has_pencil=has_pencil,
            shared=shared or (has_pencil and len(self.mine) > 1 and view["answers_by"] != "say"),
            warm_up=self.table.is_shared,
        )
        return super().context() | {
            "view": view,
            "needs": needs_at(self),
            # A screen that several seats share must not uncover one seat's list.
            "pads": (self.table.view(None) if shared else view)["seats"],
            "shared": shared,
            "has_pencil": has_pencil,
            "member": member,
            "prompt": prompt,
            "pawns": self._pawns(view, prompt.about),
            "news": [sentence(event, view, self.names) for event in view["news"]],
            "note": self._note_for(view, has_pencil),
            "coaching": "" if self.table.saved.recorded else prompts.coaching(view),
            "guide_has_ended": self._guide_has_ended(),
            "others_can_agree": sum(not seat["computer"] for seat in view["seats"]) > 1,
            "asked": kind_seen(view) if view["card"] else None,
            "picture": familiar.picture,
        }

    def _answering_seat(self) -> int | None:
        """At a shared screen, the seat that the table is waiting for."""
        seats = [seat for seat, _ in self.mine]
        waiting = self.table.match.game.waiting_on(self.table.match.state)
        return next((seat for seat in (*waiting, *seats) if seat in seats), None)

    def _names_at_the_pencil(self, view: Json) -> dict[int, str]:
        """In a team, the pencil is with one teammate at a time."""
        holder = view["holder"]
        pupil = self.table.pupils.get((holder, view["seats"][holder]["member"]))
        if view["phase"] == "write" and pupil and self.table.match.seats[holder].members > 1:
            return self.names | {holder: pupil.given}
        return self.names

    def _pawns(self, view: Json, on_turn: int) -> list[Json]:
        kinds = [(event["kind"], event["seat"]) for event in view["news"]]
        movers = [seat for kind, seat in kinds if kind in MOVING]
        return [
            {
                "seat": number,
                **self.table.figures[number].for_board(),
                "colour": seat["colour"],
                "space": seat["space"],
                "out": seat["out"],
                "turn": number == on_turn,
                "caught": view["phase"] == "caught" and number == view["holder"],
                "pulled": ("pull", number) in kinds,
                "order": movers.index(number) if number in movers else len(movers),
            }
            for number, seat in enumerate(view["seats"])
        ]

    def _plainly_right(self, word: str) -> str:
        """The same for a repeat as for a new word: it is for the players to notice."""
        asked = kind_seen(self.table.view(None))
        return f"Yes! **{as_written(word)}** {asked.wording.one} **{asked.word}**."

    def _tell(
        self, text: str, *, right: bool, unknown: str = "", choices: tuple[str, ...] = ()
    ) -> None:
        now = self.table.match.state.round
        number = self._note.number + 1 if self._note else 0
        self._note = Note(text, right, now.number, now.turn, number, unknown, choices)
        self._note_undos = self.table.match.undos

    def _note_for(self, view: Json, has_pencil: bool) -> Note | None:
        if view["phase"] != "write":
            return None
        for event in view["events"]:
            told_by_others = event["kind"] in ("new_word", "said_again", "turned_down") or (
                event["kind"] == "miss" and view.get("answers_by") == "say"
            )
            if event["private"] and told_by_others:
                text = sentence(event, view, self.names)
                if event["kind"] == "miss":
                    text = "That one did not match. Try another word."
                return Note(text, False, view["round"], view["turn"], -1 - view["tries"])
        note = self._note
        if (
            note is None
            or note.round != view["round"]
            or self._note_undos != self.table.match.undos
        ):
            return None
        return note if note.turn == view["turn"] or not (has_pencil or note.unknown) else None

    def _send_accepted_word(self) -> bool:
        """Once the table agrees, the pupil need not type the word again."""
        match, note = self.table.match, self._note
        now = match.state.round
        if not (note and note.unknown and now.appeal and now.appeal.granted_by) or match.paused:
            return False
        place = (now.holder, match.state.member(now.holder))
        if place not in self.mine or (note.round, note.turn) != (now.number, now.turn):
            return False
        self._note = None
        self.play(Move("word", *place, {"text": note.unknown}), self._ticket(*place))
        return True

    def _guide_has_ended(self) -> bool:
        return not self.table.saved.recorded and self.table.match.state.round.number > 1


SCREEN = WhewScreen
