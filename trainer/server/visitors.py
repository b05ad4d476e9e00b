"""Who a browser's signed cookie says it is."""

import json
import secrets
from dataclasses import astuple, dataclass, field

from trainer.store import Store
from trainer.store.people import pupils, teachers
from trainer.ui.request import Role

REMEMBERED_DAYS: dict[Role, float] = {"pupil": 180, "teacher": 0.5}


@dataclass(frozen=True)
class Visitor:
    role: Role
    id: int
    epoch: int
    # Tells two sign-ins of one person apart: a kernel belongs to the cookie that opened it.
    sign_in: str = field(default_factory=lambda: secrets.token_hex(8))

    def to_cookie(self) -> str:
        return json.dumps(astuple(self))

    @classmethod
    def from_cookie(cls, value: bytes) -> "Visitor":
        return cls(*json.loads(value))

    def is_current(self, store: Store) -> bool:
        """False once the sign-in has been reset, or the person has left."""
        if self.role == "teacher":
            teacher = teachers.get(store, self.id)
            return teacher is not None and teacher.epoch == self.epoch
        pupil = pupils.get(store, self.id)
        return pupil is not None and pupil.epoch == self.epoch and not pupil.archived
