"""Setting up a game or a drill for the whole class, and dealing its tables."""

from typing import Any

from trainer.drills.catalogue import STAND_IN
from trainer.errors import Refusal
from trainer.games.core import Json
from trainer.games.game import EACH, SHARED, Option
from trainer.games.registry import GAME_KEYS, game_named
from trainer.play.chance import new_chance
from trainer.play.lesson import everyone, lesson, lesson_steps, lesson_tables
from trainer.play.match import seating
from trainer.play.sitting.learners import offered_to_class
from trainer.play.sitting.list_fit import ListFit, fit_of
from trainer.play.sitting.word_list import Asking
from trainer.play.week import lists
from trainer.progress import ratings
from trainer.store.people.pupils import Pupil
from trainer.store.teaching import decks, owned
from trainer.store.teaching.lessons import Kind, LessonStep
from trainer.ui.room import choices
from trainer.ui.room.room import Room
from trainer.ui.screen import NOT_UNDERSTOOD, action
from trainer.ui.teacher.session import TeacherScreen, TeacherSession

ANSWERS_A_PUPIL = 100  # enough to tell levels apart, and quick to read for a whole class
_KEPT_FROM_A_PLAN = ("words", "focus")
_REDEALS = ("subject", "play", "way", "pawns", "sharing")


class SetUp(TeacherScreen):
    template = "room/set_up.html"

    def __init__(
        self, session: TeacherSession, room: Room, like: LessonStep, replacing: str = ""
    ) -> None:
        """It starts from the step `like`. With no step's key to replace, it is done at once."""
        super().__init__(session)
        self.room, self.replacing, self.done = room, replacing, False
        self.holding: int | None = None  # the pupil whom the teacher is moving by hand
        self._like = like
        offered = offered_to_class(room.school_class.settings)
        self._activities = {key: one.title for key, one in offered.items()}
        self._decks = decks.of_teacher(session.store, session.teacher.id)
        self._has_list = any(lists.current(session.store, pupil) for pupil in room.pupils)
        self._groups: list[list[int]] = []
        self._dealt: set[int] | None = None
        shared = SHARED if like.details.get("one_screen") else EACH
        self._picks: Json = {
            "subject": like.subject if like.subject in self._activities else STAND_IN,
            "play": like.kind if like.kind in ("teams", "everyone") else shared,
            "minutes": like.minutes,
            "show_letters": not room.school_class.settings.forwards_only
            and like.kind == "everyone",
        }
        self._picks |= like.details.get("options", {})
        self._picks |= {
            k: like.details[k] for k in ("deck", "sharing", "teams") if k in like.details
        }
        if like.kind == "drill" and like.details.get("deck"):
            level = like.details["drills"][0]["level"]
            self._picks |= {"form": lesson_steps.asking_of(like).form, "step": level}

    @property
    def subject(self) -> str:
        return str(self._picks["subject"])

    @property
    def play(self) -> str:
        if self.subject not in GAME_KEYS:
            return ""
        play = str(self._picks["play"])
        return play if play in choices.plays(self.subject).values else EACH

    @property
    def starts_now(self) -> bool:
        running = self.room.lesson
        return not (self.replacing and running and self.replacing != running.step.key)

    @property
    def deals(self) -> bool:
        return self.starts_now and self.play in (EACH, SHARED)

    def _options(self) -> list[Option]:
        settings, like = self.room.school_class.settings, self._like
        rows = []
        if self.replacing:
            rows.append(Option("subject", "What", tuple(self._activities.items()), common=True))
        if self.play:
            rows.append(choices.plays(self.subject))
        if self._decks:
            has_list = bool(self.play) and self._has_list
            rows.append(choices.words(self._decks, "words" in like.details, has_list))
        if self.play:
            dividing = choices.of_play(self.subject, self.play)
            rows += [row for row in dividing if self.deals or row.key not in ("way", "pawns")]
            rows += choices.of_game(self.subject, self.play)
        else:
            planned, listed = self._is_planned_drill(), self._on_a_deck()
            rows += choices.of_drill(self.subject, settings, planned, listed)
        return [*rows, choices.minutes(like.minutes)]

    def _is_planned_drill(self) -> bool:
        like = self._like
        same = like.kind == "drill" and like.subject == self.subject
        return same and "drills" in like.details and not self._on_a_deck()

    def _on_a_deck(self) -> bool:
        return any(deck.id == self._picks.get("deck") and deck.size for deck in self._decks)

    def _fit(self) -> ListFit | None:
        """What a drill will ask of the teacher's deck."""
        if self.play or not self._on_a_deck():
            return None
        deck = decks.get(self.session.store, self._picks["deck"])
        asking = Asking(self.subject, self._picked()["form"])
        return fit_of(self.session.store, deck, asking, self.room.class_id) if deck else None

    def _picked(self) -> Json:
        """A value for every option on show."""
        picked = {}
        for option in self._options():
            wanted = self._picks.get(option.key, self._usual(option))
            picked[option.key] = wanted if wanted in option.values else option.values[0]
        return picked

    def _usual(self, option: Option) -> object:
        if option.key == "pawns":
            return game_named(self.subject).usual_pawns
        if option.key == "teams":
            return lesson_tables.usual_teams(self.subject)
        if self.room.school_class.settings.youngest and "pick" in option.values:
            return "pick"  # too young to type
        return "call" if self.play == SHARED and "call" in option.values else option.values[0]

    def _people(self) -> list[Pupil]:
        """Whoever is signed in; the whole class if nobody is yet, or if they share devices."""
        room = self.room
        if self.play == SHARED or not room.here:
            return [pupil for pupil in room.pupils if pupil.kind != "guest" or pupil.online]
        return room.here

    def groups(self) -> list[list[Pupil]]:
        people, picked = {pupil.id: pupil for pupil in self._people()}, self._picked()
        if self._dealt is None or (set(people) != self._dealt and picked["way"] != "hand"):
            self._deal(list(people.values()), picked)
        for late in people.keys() - (self._dealt or set()):
            min(self._groups, key=len).append(late)
        self._dealt = (
            set(people) | (self._dealt or set()) if picked["way"] == "hand" else set(people)
        )
        known = {pupil.id: pupil for pupil in self.room.pupils}
        return [[known[one] for one in group if one in known] for group in self._groups]

    def _deal(self, people: list[Pupil], picked: Json) -> None:
        levels = {}
        if picked["way"] in ("similar", "mixed"):
            ids, band = [pupil.id for pupil in people], self.room.school_class.settings.band
            rated = ratings.of_pupils(self.session.store, ids, band, latest=ANSWERS_A_PUPIL)
            levels = {one: rated.ability_in(one, game_named(self.subject).skills) for one in ids}
        count = seating.table_count(self.subject, len(people), picked["pawns"], picked["sharing"])
        groups = seating.split(people, count, picked["way"], levels, new_chance())
        self._groups = [[pupil.id for pupil in group] for group in groups]
        self._dealt = {pupil.id for pupil in people}

    def context(self) -> dict[str, Any]:
        groups, picked = self.groups() if self.deals else [], self._picked()
        seated = {pupil.id for group in groups for pupil in group}
        sharing = picked.get("sharing", 1)
        return {
            "title": self._activities[self.subject],
            "options": self._options(),
            "picked": picked,
            "fit": self._fit(),
            "tables": [seating.players_for(self.subject, g, sharing) if g else [] for g in groups],
            "left_out": [p for p in self.room.pupils if p.id not in seated and p.kind != "guest"],
            "names": self.room.names,
            "room": self.room,
        }

    @action
    def choose(self, option: str, number: int) -> None:
        found = next((row for row in self._options() if row.key == option), None)
        if found is None or number not in range(len(found.choices)):
            raise Refusal(NOT_UNDERSTOOD)
        value = self._picks[option] = found.choices[number][0]
        if option in _REDEALS and value != "hand":
            self._dealt, self.holding = None, None
        if (option, value) == ("play", "everyone"):
            self._picks["show_letters"] = not self.room.school_class.settings.forwards_only

    @action
    def pick_up(self, pupil_id: int) -> None:
        if pupil_id not in self.room.names:
            raise Refusal("That is not one of your pupils.")
        self._picks["way"] = "hand"
        self.holding = None if self.holding == pupil_id else pupil_id

    @action
    def put_down(self, table: int) -> None:
        """One past the last table is a new one; below the first is out of the game."""
        if self.holding is None or table > len(self._groups):
            return
        groups = [[one for one in group if one != self.holding] for group in (*self._groups, [])]
        if table >= 0:
            groups[table].append(self.holding)
        self._groups = [group for group in groups if group] or [[]]
        self._dealt, self.holding = {*(self._dealt or ()), self.holding}, None

    @action
    def cancel(self) -> None:
        self.done = True

    @action
    def start(self) -> None:
        store, class_id = self.session.store, self.room.class_id
        if fit := self._fit():
            fit.check()
        step = self._ready(self._step()) if self.starts_now else self._step()
        if self.replacing:
            lesson.swap(store, class_id, self.replacing, step)
        else:
            lesson.do_now(store, class_id, step, lesson_steps.title_of(step))
        self.done = True

    def _step(self) -> LessonStep:
        picked, like = self._picked(), self._like
        details = {name: like.details[name] for name in _KEPT_FROM_A_PLAN if name in like.details}
        if picked.get("deck"):
            deck = owned.deck(self.session.store, self.session.teacher.id, picked["deck"])
            details = {"deck": deck.id}
        if not self.play:
            if not self._is_planned_drill():
                details.pop("focus", None)
            details["drills"] = self._drills(picked["form"], picked["step"])
            return LessonStep("drill", picked["minutes"], self.subject, details)
        options = {row.key: picked[row.key] for row in choices.of_game(self.subject, self.play)}
        if not picked.get("deck") and (focus := like.details.get("options", {}).get("focus")):
            options["focus"] = focus
        details |= {"options": options, "one_screen": self.play == SHARED}
        details |= {name: picked[name] for name in ("sharing", "teams") if name in picked}
        kinds: dict[str, Kind] = {"everyone": "everyone", "teams": "teams"}
        return LessonStep(kinds.get(self.play, "tables"), picked["minutes"], self.subject, details)

    def _drills(self, form: str, level: int) -> list[Json]:
        parts = [{"drill": self.subject, "forms": [], "level": 0}]
        if self._is_planned_drill():
            parts = self._like.details["drills"]
        if form:
            parts = [parts[0] | {"forms": [form]}]
        return [part | {"level": level or part["level"]} for part in parts]

    def _ready(self, step: LessonStep) -> LessonStep:
        store, class_id = self.session.store, self.room.class_id
        if step.kind == "tables":
            return lesson_tables.dealt(store, class_id, step, self.groups())
        if step.kind == "teams":
            return lesson_tables.in_teams(store, class_id, step)
        if step.kind == "everyone":
            return everyone.with_cards(store, step, new_chance(), self.session.school_class)
        return step
