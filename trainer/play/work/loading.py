"""Progress files and hand-outs on their way into a record. Their order never matters."""

import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace

from trainer.play.rewards.stickers import STICKERS
from trainer.play.work import hand_out, progress_file, saved_rewards, saving, sealed, set_work
from trainer.play.work.hand_out import Work
from trainer.play.work.progress_file import Answer, Progress, Settings
from trainer.store import Store
from trainer.store.people import pupils, solo
from trainer.store.people.pupils import Pupil
from trainer.store.record import attempts, home, journeys
from trainer.store.record.attempts import Attempt
from trainer.store.record.home import HomeCode
from trainer.store.record.sittings import SavedSitting
from trainer.store.teaching import assignments


@dataclass(frozen=True)
class Loaded:
    """What was new."""

    answers: int
    sittings: int
    skips: int = 0
    rewards: bool = field(default=False, compare=False)

    @property
    def anything(self) -> bool:
        return bool(self.answers or self.sittings or self.skips or self.rewards)


def for_teacher(store: Store, pupil: Pupil, progress: Progress) -> Loaded:
    """The work joins the pupil's record. The settings that the teacher chose for them stay."""
    with store.write():
        animal, saved_at = progress.settings.animal, progress.saved / 1000
        home.match(store, HomeCode(pupil.id, progress.code, animal, saved_at))
        return _add_work(store, pupil, progress)


def for_learner(store: Store, pupil: Pupil, progress: Progress) -> Loaded:
    """Of two codes the older stays, which the teacher knows; of two settings, the newer."""
    with store.write():
        pupil = pupils.get(store, pupil.id) or pupil
        held = saving.without_answers(store, pupil)
        if (progress.since, progress.code) < (held.since, held.code):
            solo.change(store, pupil.id, code=progress.code, since=progress.since / 1000)
        if _newness(progress.settings) > _newness(held.settings):
            apply_settings(store, pupil.id, progress.settings)
        _hold(store, pupil.id, progress.hand_outs)
        return _add_work(store, pupil, progress)


def take_hand_out(store: Store, pupil: Pupil, work: Work) -> None:
    """A learner who has chosen no settings yet starts from the class's."""
    with store.write():
        if not solo.of_pupil(store, pupil.id).chosen_at:
            access = replace(pupil.access, accent="uk" if work.accent == "uk" else "us")
            apply_settings(store, pupil.id, Settings(0, pupil.animal, work.band, access))
        _hold(store, pupil.id, [work])


def choose_settings(store: Store, pupil_id: int, settings: Settings) -> None:
    """Newer than any before, even if those came from a computer whose clock was ahead."""
    before = solo.of_pupil(store, pupil_id).chosen_at
    chosen = sealed.milliseconds(max(time.time(), before + 1))
    apply_settings(store, pupil_id, replace(settings, chosen=chosen))


def apply_settings(store: Store, pupil_id: int, settings: Settings) -> None:
    with store.write():
        animal, access = settings.animal, asdict(settings.access)
        pupils.change(store, pupil_id, animal=animal, given=animal.title(), access=access)
        solo.change(store, pupil_id, band=settings.band, chosen_at=settings.chosen / 1000)


def _newness(settings: Settings) -> tuple[int, str]:
    return settings.chosen, sealed.canonical(asdict(settings))


def _hold(store: Store, pupil_id: int, works: Iterable[Work]) -> None:
    every = [*solo.of_pupil(store, pupil_id).hand_outs, *map(hand_out.as_document, works)]
    every.sort(key=lambda one: (one["made"], one["check"]))
    latest = {one["key"]: one for one in every}
    kept = sorted(latest.values(), key=lambda one: (one["made"], one["check"]))
    solo.change(store, pupil_id, hand_outs=kept[-progress_file.MAX_HAND_OUTS :])


def _own_id(pupil: Pupil, name: str) -> str:
    return f"{home.ID_PREFIX}{pupil.id}-{name}"


def _add_work(store: Store, pupil: Pupil, progress: Progress) -> Loaded:
    rewards = saved_rewards.load(store, pupil.id, progress.rewards)
    earliest = min((answer.at / 1000 for answer in progress.answers), default=time.time())
    held = attempts.of_pupils(store, [pupil.id], since=earliest - 1)
    known = {saving.as_answer(one).fingerprint for one in held}
    known.update(one.id.rpartition("-")[2] for one in held)  # as they were before any correction
    new = [_as_attempt(pupil, one) for one in progress.answers if one.fingerprint not in known]
    answers = attempts.add(store, [one for one in new if one.correct is not None])
    skips = attempts.add(store, [one for one in new if one.correct is None])
    return Loaded(answers, _add_sittings(store, pupil, progress), skips, rewards)


def _add_sittings(store: Store, pupil: Pupil, progress: Progress) -> int:
    of_class = assignments.of_class(store, pupil.class_id or 0, assignments.EVERY_KIND)
    assigned = {set_work.key_of(one): one.id for one in of_class}
    finished = journeys.finished(store, pupil.id)
    held = {sat.tag: sat for sat in map(saving.as_sat, finished)}
    ids = {one.id[-progress_file.TAG_LENGTH :]: one.id for one in finished}
    put = {}
    for given in progress.sittings:
        sat = given if given.sticker in STICKERS else given._replace(sticker="")
        sitting_id = ids.get(sat.tag, _own_id(pupil, sat.tag))
        # Should two files disagree about a sitting, the same one wins whichever came first.
        if sat.tag in held and (held[sat.tag] <= sat or not sitting_id.startswith(home.ID_PREFIX)):
            continue
        held[sat.tag] = sat
        put[sat.tag] = SavedSitting(
            id=sitting_id,
            pupil_id=pupil.id,
            kind=sat.kind,
            subject=sat.subject,
            assignment_id=assigned.get(set_work.key_in(sat.subject)),
            state={},
            step=0,
            started_at=sat.started / 1000,
            finished_at=sat.finished / 1000,
            sticker=sat.sticker,
        )
    return home.put_sittings(store, pupil, list(put.values()))


def _as_attempt(pupil: Pupil, one: Answer) -> Attempt:
    return Attempt(
        id=_own_id(pupil, one.fingerprint),
        pupil_id=pupil.id,
        at=one.at / 1000,
        activity=one.activity,
        form=one.form,
        skill=one.skill,
        focus=one.focus,
        level=one.level,
        choices=one.choices,
        word=one.word,
        answer=one.answer,
        correct=None if one.correct is None else bool(one.correct),
        error=one.error,
        heard=one.heard,
        seconds=one.tenths / 10,
        judged_by=one.judged_by,
        in_team=bool(one.marks & progress_file.IN_TEAM),
        hinted=bool(one.marks & progress_file.HINTED),
        by_ear=bool(one.marks & progress_file.BY_EAR),
        retry=bool(one.marks & progress_file.RETRY),
        at_home=True,
        sitting_id=_own_id(pupil, one.sitting) if one.sitting else None,
        question=one.question,
        options=one.options,
    )
