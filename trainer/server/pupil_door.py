"""How a pupil gets in: their class, then their name, then their three pictures."""

import secrets
from typing import Any

from tornado import web

from trainer.server.guesses import MustWait
from trainer.server.handler import Handler
from trainer.server.visitors import REMEMBERED_DAYS, Visitor
from trainer.store import classes, pupils
from trainer.store.classes import SchoolClass
from trainer.store.pupils import Pupil

_DEMO_PLACE = "drill:sounds"


class PupilDoor(Handler):
    def show(self, template: str, **values: Any) -> None:
        # Not on the error pages, which must draw even if the database cannot be read.
        displaces = template != "notice" and not self.site.demo and self.visitor("teacher")
        super().show(template, displaces_teacher=bool(displaces), **values)

    def chosen_class(self) -> SchoolClass | None:
        code = self.recall("class", REMEMBERED_DAYS["pupil"])
        return classes.with_code(self.site.store, code.decode()) if code else None

    def ask_for_class(self, message: str = "") -> None:
        # Only the laptop itself is shown which classes there are.
        listed = classes.every_class(self.site.store) if self.on_this_machine else None
        self.show("class", classes=listed, message=message)

    def let_in(self, pupil: Pupil, path: str = "") -> None:
        self.sign_in(Visitor("pupil", pupil.id, pupil.epoch))
        self.go(path)


class Names(PupilDoor):
    def get(self) -> None:
        school_class = self.chosen_class()
        if school_class is None:
            self.ask_for_class()
            return
        classmates = pupils.of_class(self.site.store, school_class.id)
        names = pupils.short_names(classmates)
        classmates.sort(key=lambda pupil: names[pupil.id].casefold())
        self.show("names", school_class=school_class, pupils=classmates, names=names)


class Join(PupilDoor):
    async def get(self, code: str = "") -> None:
        if code:
            await self._join(code)
        else:
            self.ask_for_class()

    async def post(self, code: str = "") -> None:
        await self._join(self.get_body_argument("code", ""))

    async def _join(self, code: str) -> None:
        try:
            await self.site.code_guesses.take_turn("code", *self.guesser)
        except MustWait as wait:
            self.set_status(429)
            self.ask_for_class(f"Wait {wait.seconds} seconds, then try again.")
            return
        school_class = classes.with_code(self.site.store, code)
        if school_class is None:
            self.ask_for_class("That isn’t a class code. Look at the board and try again.")
            return
        self.site.code_guesses.was_right("code", *self.guesser)
        self.remember("class", school_class.code, REMEMBERED_DAYS["pupil"])
        visitor = self.visitor("pupil")
        pupil = pupils.get(self.site.store, visitor.id) if visitor else None
        known = pupil and pupil.kind == "pupil" and pupil.class_id == school_class.id
        self.go("" if known else "sign-in")


class Pictures(PupilDoor):
    def get(self, pupil_id: str) -> None:
        school_class, pupil = self._classmate(pupil_id)
        if school_class.settings.pictures:
            self._ask(school_class, pupil)
        else:
            self.go("sign-in")

    async def post(self, pupil_id: str) -> None:
        school_class, pupil = self._classmate(pupil_id)
        if not school_class.settings.pictures:
            self.let_in(pupil)
            return
        secret = ("pupil", pupil.id, pupil.epoch)
        try:
            await self.site.sign_in_guesses.take_turn(secret, *self.guesser)
        except MustWait as wait:
            self.set_status(429)
            advice = f"Wait {wait.seconds} seconds, or ask your teacher for your card."
            self._ask(school_class, pupil, advice)
            return
        tapped = self.get_body_argument("pictures", "")
        if not secrets.compare_digest(tapped.encode(), " ".join(pupil.pictures).encode()):
            self._ask(school_class, pupil, "Not those three. Have another go.")
            return
        self.site.sign_in_guesses.was_right(secret, *self.guesser)
        self.let_in(pupil)

    def _classmate(self, pupil_id: str) -> tuple[SchoolClass, Pupil]:
        school_class = self.chosen_class()
        classmates = pupils.of_class(self.site.store, school_class.id) if school_class else []
        pupil = next((one for one in classmates if one.id == int(pupil_id)), None)
        if school_class is None or pupil is None:
            self.go("sign-in")
            raise web.Finish
        return school_class, pupil

    def _ask(self, school_class: SchoolClass, pupil: Pupil, message: str = "") -> None:
        name = pupils.short_names(pupils.of_class(self.site.store, school_class.id))[pupil.id]
        self.show(
            "pictures",
            pupil=pupil,
            name=name,
            pictures=pupils.PICTURES,
            count=pupils.PICTURES_TO_TAP,
            message=message,
        )


class Guest(PupilDoor):
    def post(self) -> None:
        school_class = self.chosen_class()
        self.let_in(pupils.add_guest(self.site.store, school_class.id if school_class else None))


class NotMe(PupilDoor):
    def get(self) -> None:
        if self.request.headers.get("Sec-Fetch-Site") != "cross-site":
            self.sign_out("pupil")
        self.go("sign-in")


class DemoPupil(PupilDoor):
    def get(self, number: str) -> None:
        demo, store = self.site.demo, self.site.store
        if demo is None or int(number) > len(demo.pupil_ids):
            raise web.HTTPError(404)
        if int(number) == 0:
            pupil: Pupil | None = pupils.add_guest(store, demo.school_class.id)
        else:
            pupil = pupils.get(store, demo.pupil_ids[int(number) - 1])
        if pupil is None:
            raise web.HTTPError(404)
        self.remember("class", demo.school_class.code, REMEMBERED_DAYS["pupil"])
        known = self.visitor("pupil")
        if known and known.id == pupil.id:  # a new cookie would part their other tabs from theirs
            self.go(f"?open={_DEMO_PLACE}")
            return
        self.let_in(pupil, f"?open={_DEMO_PLACE}")
