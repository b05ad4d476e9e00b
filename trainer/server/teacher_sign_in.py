"""How a teacher gets in: a link to set their password, and the password after that."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from tornado import web

from trainer.errors import Refusal
from trainer.server import passwords
from trainer.server.guesses import MustWait, NoneLeft
from trainer.server.handler import Handler
from trainer.server.notebook_pages import TEACHERS_NOTEBOOKS
from trainer.server.visitors import Visitor
from trainer.store import StoreTrouble
from trainer.store.people import teachers
from trainer.store.people.teachers import Teacher
from trainer.store.signing_in import invitations

_Result = TypeVar("_Result")


class TeacherSignInHandler(Handler):
    async def slowly(self, work: Callable[[], _Result]) -> _Result:
        return await asyncio.wrap_future(self.site.hashing.submit(work))

    def let_in(self, teacher: Teacher) -> None:
        self.sign_in(Visitor("teacher", teacher.id, teacher.epoch))
        then = self.get_query_argument("then", "")
        self.go(then if then in TEACHERS_NOTEBOOKS else "teacher")


class SignIn(TeacherSignInHandler):
    def get(self) -> None:
        self._ask()

    async def post(self) -> None:
        teacher = self._named()
        secret = ("teacher", teacher.id, teacher.epoch) if teacher else "nobody"
        guesses = self.site.password_guesses
        origin = self.guesser_at("teacher", teacher.id if teacher else 0).origin
        try:
            await guesses.take_turn(secret, origin, self.browser)
        except NoneLeft as wait:
            self.set_status(429)
            self._ask(
                f"Too many wrong passwords were tried from here. Wait {wait.seconds // 60 + 1} "
                "minutes, use a browser on which you have signed in before, or set a new password."
            )
            return
        except MustWait as wait:
            self.set_status(429)
            self._ask(f"Too many tries. Wait {wait.seconds} seconds, then try again.")
            return
        password = self.get_body_argument("password", "", strip=False)
        password_hash = teacher.password_hash if teacher else None
        if not await self.slowly(lambda: passwords.matches(password_hash, password)) or not teacher:
            several = len(self._with_passwords()) > 1
            self._ask(f"That {'name or ' if several else ''}password isn’t right.")
            return
        guesses.was_right(secret, origin, self.browser)
        self.let_in(teacher)

    def _with_passwords(self) -> list[Teacher]:
        return [one for one in teachers.everyone(self.site.store) if one.password_hash]

    def _named(self) -> Teacher | None:
        candidates = self._with_passwords()
        if len(candidates) == 1:
            return candidates[0]
        try:
            return teachers.named(self.site.store, self.get_body_argument("name", ""))
        except StoreTrouble:
            raise
        except Refusal:
            return None

    def _ask(self, message: str = "") -> None:
        self.show(
            "teacher_sign_in",
            accounts=len(self._with_passwords()),
            name=self.get_body_argument("name", ""),
            message=message,
        )


class Welcome(TeacherSignInHandler):
    def get(self, token: str) -> None:
        self._ask(self._invited(token).name)

    async def post(self, token: str) -> None:
        teacher, store = self._invited(token), self.site.store
        name = self.get_body_argument("name", "") or teacher.name
        password = self.get_body_argument("password", "", strip=False)
        if password != self.get_body_argument("again", "", strip=False):
            self._ask(name, "The two passwords differ. Please type them again.")
            return
        try:
            password_hash = await self.slowly(lambda: passwords.hashed(password))
            self._invited(token)  # it may have been used during the wait
            with store.write():
                teachers.rename(store, teacher.id, name)
                teachers.set_password_hash(store, teacher.id, password_hash)
        except Refusal as refusal:
            self._ask(name, str(refusal))
            return
        self.let_in(teachers.get(store, teacher.id) or teacher)

    def _invited(self, token: str) -> Teacher:
        teacher = invitations.invited(self.site.store, token)
        if teacher is None:
            self.set_status(403)
            self.show("old_link")
            raise web.Finish
        return teacher

    def _ask(self, name: str, message: str = "") -> None:
        self.show("welcome", name=name, shortest=passwords.SHORTEST, message=message)


class SignOut(Handler):
    def get(self) -> None:
        if self.request.headers.get("Sec-Fetch-Site") != "cross-site":
            self.sign_out("teacher")
        self.go("sign-in" if self.site.demo else "teacher/sign-in")
