"""A whole lesson in which the teacher and the pupils do anything, in any order.

After every step the room must be sound, and at the end every game must be played to its end.
"""

from contextlib import suppress
from dataclasses import replace

import pytest

from tests.classroom.pages import LocalPage
from tests.support.quick import examples
from tests.support.stopped_clock import StoppedClock
from tests.support.stores import add_class
from trainer.curriculum import plans
from trainer.errors import Refusal
from trainer.games.core import Move
from trainer.play.chance import new_chance
from trainer.play.lesson import unfinished
from trainer.play.match.table import IN_LESSON, Table
from trainer.store.opening import open_at
from trainer.store.people import classes
from trainer.store.record import attempts, matches
from trainer.store.teaching import lessons
from trainer.ui.games.table import TableScreen

STEPS = 70
LONGEST_WAIT = 30  # ticks of about six seconds
LONGEST_LOG = 2000


class AnyLesson:
    def __init__(self, store, clock, game):
        self.store, self.clock, self.game, self.chance = store, clock, game, new_chance()
        self.school_class, self.pupils = add_class(store, "Ada L", "Ben M", "Cleo N", "Dev O")
        classes.change_settings(store, self.school_class.id, band="9-11")
        self.pages = {}
        for pupil in self.pupils:
            self.open_page(pupil)
        self.teacher = undrawn(LocalPage.teacher(store))
        self.teacher.do("teach", unit=next(u.key for u in plans.units() if u.game == game))
        self.teacher.do("go_to", step=self.lesson.steps[3].key)
        self.deal()

    @property
    def lesson(self):
        return lessons.running(self.store, self.school_class.id)

    def open_page(self, pupil):
        self.pages[pupil.id] = undrawn(LocalPage.pupil(self.store, pupil))

    def deal(self):
        """A short game, with whatever options come up."""
        self.teacher.do("swap_step", step=self.lesson.step.key)
        set_up = self.teacher.stage.screen.set_up
        wanted = {"subject": [self.game], "play": ["each"], "minutes": [5], "pass_lock": [0, 1]}
        wanted |= {"timer_factor": [1, 1, 0], "listen_for_repeats": [0, 1]}
        wanted |= {"answer_by": ["type", "pick"], "guessing": ["type", "pick"]}
        for key, values in wanted.items():
            for row in set_up.context()["options"]:
                if row.key == key:
                    number = [value for value, _ in row.choices].index(self.chance.choice(values))
                    self.teacher.do("choose", option=key, number=number)
        self.teacher.do("start")

    def tables(self):
        return [Table(self.store, match) for match in self.lesson.step.matches]

    def table_screens(self):
        parts = (part for page in self.pages.values() for part in page.stage.screen.with_parts())
        return [part for part in parts if isinstance(part, TableScreen)]

    def time_passes(self):
        self.clock.now += self.chance.uniform(1, 2)
        for page in self.pages.values():
            page.stage.step()

    def pupils_play(self):
        self.time_passes()
        screens = self.table_screens()
        for screen in self.chance.sample(screens, len(screens)):
            screen.refresh()
            seat, member = screen.mine[0]
            if move := self.move_for(screen.table, seat):
                with suppress(Refusal):
                    screen.play(replace(move, member=member), screen._ticket(seat, member))
                return

    def move_for(self, table, seat):
        view = table.view(seat)
        if table.match.paused or table.match.outcome or not view["moves"]:
            return None
        if "mark" in view["moves"]:
            return Move("mark", seat, data={"correct": self.chance.random() < 0.8})
        if self.game == "whew" and "pick" in view["moves"]:
            return Move("pick", seat, data={"text": self.chance.choice(view["offer"])})
        plan = table.match.game.plan(view, "steady", 4, self.chance)
        return plan and plan.move

    def a_pupil_leaves(self):
        if len(self.pages) > 1:
            gone = self.chance.choice(sorted(self.pages))
            self.pages.pop(gone).stage.screen.tick(present=False)

    def a_pupil_returns_or_reloads(self):
        self.open_page(self.chance.choice(self.pupils))

    def a_pupil_wanders(self):
        page = self.pages[self.chance.choice(sorted(self.pages))]
        page.do(self.chance.choice(["go_home", "leave_table", "leave_table"]))

    def pause_or_carry_on(self):
        self.teacher.do("pause_all", paused=not self.lesson.paused)

    def undo(self):
        for table in self.tables():
            self.teacher.do("undo_move", match=table.saved.id, undos=table.match.undos)

    def overrule(self):
        everyone = [pupil.id for pupil in self.pupils]
        for last in attempts.of_pupils(self.store, everyone, latest=1):
            self.teacher.do("overrule", attempt=last.id, correct=not last.correct)

    def skip(self):
        self.teacher.do("skip_step", step=self.lesson.step.key, skipped=True)

    def back_to_a_game(self):
        games = [step for step in self.lesson.steps if step.matches]
        self.teacher.do("go_to", step=self.chance.choice(games).key)
        self.teacher.do("pause_all", paused=False)
        self.teacher.do("call_back")

    def swap(self):
        if len(matches.unfinished_of_class(self.store, self.school_class.id)) < 2:
            self.deal()

    def end_with_standings_and_undo(self):
        self.teacher.do("end_tables", step=self.lesson.step.key)
        self.chance.choice([self.a_pupil_wanders, self.pause_or_carry_on, self.overrule])()
        self.check()
        self.undo()

    def change_a_seat(self):
        pupil = self.chance.choice(self.pupils)
        self.teacher.do(
            "seat_pupil" if pupil.id in self.pages else "unseat_pupil", pupil_id=pupil.id
        )

    def finish_another_day(self):
        if matches.unfinished_of_class(self.store, self.school_class.id):
            self.teacher.do("end_lesson")
            self.time_passes()
            left = unfinished.of_class(self.store, self.school_class.id)
            self.teacher.do("finish_game", step=left[0].key)

    def anything(self):
        """Every one of these comes up, between spells of play."""
        upsets = [
            *[self.undo, self.overrule, self.a_pupil_leaves, self.a_pupil_returns_or_reloads] * 3,
            *[self.pause_or_carry_on, self.a_pupil_wanders, self.end_with_standings_and_undo] * 2,
            *[self.skip, self.swap, self.change_a_seat, self.finish_another_day],
        ]
        steps = upsets + [self.back_to_a_game] * 8 + [self.pupils_play] * STEPS
        return self.chance.sample(steps, len(steps))

    def check(self):
        for page in self.pages.values():
            page.catch_up()
        lesson, screens = self.lesson, self.table_screens()
        for table in self.tables():
            assert (table.saved.finished_at is None) == (not table.match.outcome)
            if table.match.outcome:
                continue
            assert table.match.paused == lesson.paused
            seated = {p.id for p in table.pupils.values() if p.place == IN_LESSON} & set(self.pages)
            shown = [one for one in screens if one.table.saved.id == table.saved.id]
            assert lesson.paused or {one.session.pupil.id for one in shown} == seated
            for screen in shown:
                screen.refresh()
                assert screen.table.match.state == table.match.state

    def play_every_game_out(self):
        while in_play := matches.unfinished_of_class(self.store, self.school_class.id):
            match = in_play[0].id
            self.go_to(match)
            seated = matches.seating_of(self.store, match).values()
            if not set(seated) & set(self.pages):
                self.teacher.do("seat_pupil", pupil_id=min(self.pages))
            table = Table(self.store, match)
            while not table.match.outcome:
                length = len(table.log)
                for _ in range(LONGEST_WAIT):
                    self.pupils_play()
                    table.catch_up()
                    if len(table.log) > length:
                        break
                assert length < len(table.log) < LONGEST_LOG, self.describe(table)
            assert not table.match.ended
            self.check()

    def describe(self, table):
        seats = {place: pupil.id in self.pages for place, pupil in table.pupils.items()}
        moves = [table.view(seat)["moves"] for seat in range(len(table.match.seats))]
        last = [(line.action.kind, line.action.seat) for line in table.log[-8:]]
        return f"here: {seats}; may: {moves}; paused: {table.match.paused}; last: {last}"

    def go_to(self, match):
        if not any(match in step.matches for step in self.lesson.steps):
            self.teacher.do("end_lesson")
            left = unfinished.of_class(self.store, self.school_class.id)
            self.teacher.do("finish_game", step=next(u.key for u in left if match in u.matches))
        self.teacher.do("go_to", step=next(s.key for s in self.lesson.steps if match in s.matches))
        self.teacher.do("pause_all", paused=False)
        self.teacher.do("call_back")


def undrawn(page):
    """Drawing every change would take most of the time."""
    page.stage.repaint = lambda: None
    return page


@pytest.mark.parametrize("game", ["whew", "backwords"])
@pytest.mark.parametrize("run", range(examples(2)))
def test_every_game_reaches_its_end_whatever_anyone_does(tmp_path, monkeypatch, game, run):
    monkeypatch.setenv("TRAINER_CLOCK_SPEED", "4")
    monkeypatch.setattr("trainer.ui.stage.ABSENT_SECONDS", 3600)  # these pages send no pings
    store = open_at(tmp_path)
    room = AnyLesson(store, StoppedClock(monkeypatch), game)
    for step in room.anything():
        print(step.__name__)
        step()
        room.check()
    room.play_every_game_out()
    assert "Table 1" in room.teacher.stage.screen.render()
    store.close()
