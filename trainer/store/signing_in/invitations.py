"""The link with which a teacher sets their password. It works once, and for a week."""

import hmac
import re
import time

from trainer.store.database import Store
from trainer.store.people import teachers
from trainer.store.people.teachers import Teacher

VALID_SECONDS = 7 * 24 * 3600
_TOKEN = re.compile(r"([0-9]{1,9})-([0-9]{1,12})-([0-9a-f]{32})")


def invitation_path(store: Store, teacher: Teacher) -> str:
    """Relative to the base URL."""
    expires = int(time.time()) + VALID_SECONDS
    return f"teacher/welcome/{teacher.id}-{expires}-{_signature(store, teacher, expires)}"


def invited(store: Store, token: str) -> Teacher | None:
    parts = _TOKEN.fullmatch(token)
    teacher = teachers.get(store, int(parts[1])) if parts else None
    if not parts or not teacher or teacher.password_hash or int(parts[2]) < time.time():
        return None
    genuine = hmac.compare_digest(parts[3], _signature(store, teacher, int(parts[2])))
    return teacher if genuine else None


def _signature(store: Store, teacher: Teacher, expires: int) -> str:
    signed = f"invitation {teacher.id} {teacher.epoch} {expires}"
    return hmac.new(teachers.signing_key(store).encode(), signed.encode(), "sha256").hexdigest()[
        :32
    ]
