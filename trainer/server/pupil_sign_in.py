"""How a pupil gets in: by class, name and three pictures, or by the number on their card."""

import re
from typing import Any

from tornado import web

from trainer.registry import DRILL_KEYS
from trainer.server.guesses import MustWait, NoneLeft
from trainer.server.handler import Handler
from trainer.server.visitors import REMEMBERED_DAYS, Visitor
from trainer.speech.clips import ClipNames, Utterance
from trainer.store.people import classes, pupils, teachers
from trainer.store.people.classes import SchoolClass
from trainer.store.people.pupils import Pupil
from trainer.store.signing_in import card_numbers, old_cards, sign_ins, wrong_pictures
from trainer.store.signing_in.wrong_pictures import Guesser

_DEMO_PLACE = f"drill:{DRILL_KEYS[0]}"
_NO_SUCH_CARD = "That isn’t the number on a card, or the card is old. Ask your teacher."
_WRONG_PICTURES = "Not those three. Have another go."


def _digits(typed: str) -> str:
    return re.sub("[^0-9]", "", typed)


class PupilSignInHandler(Handler):
    def show(self, template: str, **values: Any) -> None:
        # Not on the error pages, which must draw even if the database cannot be read.
        displaces = template != "notice" and not self.site.demo and self.visitor("teacher")
        super().show(template, displaces_teacher=bool(displaces), **values)

    def chosen_class(self) -> SchoolClass | None:
        code = self.recall("class", REMEMBERED_DAYS["pupil"])
        return classes.with_code(self.site.store, code.decode()) if code else None

    def listed_in(self, school_class: SchoolClass) -> list[Pupil]:
        """The class, and those who have moved on with its code on their cards."""
        store = self.site.store
        return pupils.of_class(store, school_class.id) + old_cards.holders(store, school_class)

    def clip_for(self, school_class: SchoolClass, line: str) -> str:
        """For the youngest. Only fixed lines, since anyone with the class code gets the clip."""
        settings, store = school_class.settings, self.site.store
        if not settings.youngest or settings.muted:
            return ""
        line_said = Utterance("text", line, "uk" if settings.accent == "uk" else "us")
        return ClipNames(store.folder, teachers.signing_key(store)).name(line_said)

    def choose_class(self, school_class: SchoolClass) -> None:
        self.remember("class", school_class.code, REMEMBERED_DAYS["pupil"])

    def ask_for_class(self, message: str = "", *, by_card: bool = False) -> None:
        # Only the laptop itself is shown which classes there are.
        listed = classes.every_class(self.site.store) if self.on_this_machine else None
        self.show("class", classes=listed, message=message, by_card=by_card)

    def let_in(self, pupil: Pupil, path: str = "") -> None:
        visitor = Visitor("pupil", pupil.id, pupil.epoch)
        sign_ins.confirm(self.site.store, visitor.sign_in, pupil.id)
        self.sign_in(visitor)
        self.go(path)

    def let_in_by_card(self, number: str) -> bool:
        pupil = card_numbers.holder(self.site.store, number)
        if pupil is None:
            return False
        if school_class := classes.get(self.site.store, pupil.class_id or 0):
            self.choose_class(school_class)
        self.let_in(pupil)
        return True


class Names(PupilSignInHandler):
    def get(self) -> None:
        school_class = self.chosen_class()
        if school_class is None:
            self.ask_for_class()
            return
        listed = self.listed_in(school_class)
        plain = school_class.settings.oldest
        names = pupils.short_names(listed, plain)
        as_printed = pupils.short_names(listed)  # on a card from before the class had emblems
        listed.sort(key=lambda pupil: names[pupil.id].casefold())
        self.show(
            "names",
            school_class=school_class,
            pupils=[pupil for pupil in listed if pupil.class_id == school_class.id],
            moved=[pupil for pupil in listed if pupil.class_id != school_class.id],
            names=names,
            plain=plain,
            renamed=[pupil for pupil in listed if names[pupil.id] != as_printed[pupil.id]],
            clip=self.clip_for(school_class, "Find your name, and tap it."),
        )


class Join(PupilSignInHandler):
    async def get(self, code: str = "") -> None:
        if code:
            await self._join(code)
        else:
            self.ask_for_class()

    async def post(self, code: str = "") -> None:
        await self._join(self.get_body_argument("code", ""))

    async def _join(self, code: str) -> None:
        digits = _digits(code)
        if len(digits) > 2 * classes.CODE_LENGTH:
            if not self.let_in_by_card(digits):
                self.ask_for_class(_NO_SUCH_CARD, by_card=True)
            return
        guesses, guesser = self.site.code_guesses, ("code", self.remote_address, self.browser)
        chosen = self.chosen_class()
        # The laptop lists every class, and a browser that has a class's code is not guessing it.
        guessing = not (self.on_this_machine or (chosen and chosen.code == digits))
        try:
            if guessing:
                await guesses.take_turn(*guesser)
        except NoneLeft:
            self.set_status(429)
            self.ask_for_class("Too many wrong class codes were tried here.", by_card=True)
            return
        except MustWait as wait:
            self.set_status(429)
            self.ask_for_class(f"Wait {wait.seconds} seconds, then try again.")
            return
        school_class = classes.with_code(self.site.store, code)
        if school_class is None:
            self.ask_for_class("That isn’t a class code. Look at the board and try again.")
            return
        if guessing:
            guesses.was_right(*guesser)
        self.choose_class(school_class)
        visitor = self.visitor("pupil")
        pupil = pupils.get(self.site.store, visitor.id) if visitor else None
        known = pupil and pupil.kind == "pupil" and pupil.class_id == school_class.id
        self.go("" if known else "sign-in")


class Pictures(PupilSignInHandler):
    def get(self, pupil_id: str) -> None:
        school_class, pupil = self._classmate(pupil_id)
        if school_class.settings.pictures:
            self._ask(school_class, pupil)
        else:
            self.go("sign-in")

    async def post(self, pupil_id: str) -> None:
        school_class, pupil = self._classmate(pupil_id)
        store, guesser = self.site.store, self.guesser_at("pupil", pupil.id)
        if not school_class.settings.pictures:
            self.let_in(pupil)
        elif card := self.get_body_argument("card", ""):
            if not self.let_in_by_card(_digits(card)):
                self._ask(school_class, pupil, _NO_SUCH_CARD)
        elif not wrong_pictures.may_try(store, pupil, guesser):
            self.set_status(429)
            self._ask(school_class, pupil)
        else:
            await self._judge(school_class, pupil, guesser)

    async def _judge(self, school_class: SchoolClass, pupil: Pupil, guesser: Guesser) -> None:
        store, guesses = self.site.store, self.site.picture_guesses
        turn = ((pupil.id, pupil.epoch), guesser.origin, guesser.browser)
        try:
            await guesses.take_turn(*turn)
        except MustWait as wait:
            self.set_status(429)
            advice = f"Wait {wait.seconds} seconds, or ask your teacher for your card."
            self._ask(school_class, pupil, advice)
            return
        tapped = self.get_body_argument("pictures", "")
        if wrong_pictures.try_pictures(store, pupil, guesser, tapped):
            guesses.was_right(*turn)
            self.let_in(pupil)
        else:
            again = wrong_pictures.may_try(store, pupil, guesser)
            self._ask(school_class, pupil, _WRONG_PICTURES if again else "")

    def _classmate(self, pupil_id: str) -> tuple[SchoolClass, Pupil]:
        school_class = self.chosen_class()
        classmates = self.listed_in(school_class) if school_class else []
        pupil = next((one for one in classmates if one.id == int(pupil_id)), None)
        if school_class is None or pupil is None:
            self.go("sign-in")
            raise web.Finish
        return school_class, pupil

    def _ask(self, school_class: SchoolClass, pupil: Pupil, message: str = "") -> None:
        plain = school_class.settings.oldest
        name = pupils.short_names(self.listed_in(school_class), plain)[pupil.id]
        guesser = self.guesser_at("pupil", pupil.id)
        may_try = wrong_pictures.may_try(self.site.store, pupil, guesser)
        wrong = message == _WRONG_PICTURES
        if may_try and (wrong or not message):
            line = message or "Tap your three pictures."
        else:
            line = "Ask your teacher for help."
        self.show(
            "pictures" if may_try else "card",
            clip=self.clip_for(school_class, line) if pupil.hears else "",
            wrong=wrong,
            pupil=pupil,
            name=name,
            plain=plain,
            pictures=pupils.PICTURES,
            count=pupils.PICTURES_TO_TAP,
            message=message,
        )


class Guest(PupilSignInHandler):
    def post(self) -> None:
        school_class = self.chosen_class()
        self.let_in(pupils.add_guest(self.site.store, school_class.id if school_class else None))


class NotMe(PupilSignInHandler):
    def get(self) -> None:
        if self.request.headers.get("Sec-Fetch-Site") != "cross-site":
            self.sign_out("pupil")
        self.go("sign-in")


class DemoPupil(PupilSignInHandler):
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
        self.choose_class(demo.school_class)
        known = self.visitor("pupil")
        if known and known.id == pupil.id:  # a new cookie would part their other tabs from theirs
            sign_ins.confirm(store, known.sign_in, pupil.id)
            self.go(f"?open={_DEMO_PLACE}")
            return
        self.let_in(pupil, f"?open={_DEMO_PLACE}")
