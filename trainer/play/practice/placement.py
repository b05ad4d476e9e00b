"""A pupil's first practice, which finds their level, and what it tells them at the end."""

from trainer.drills.skills import SKILLS
from trainer.drills.verdict import LEVELS
from trainer.play.practice.picker import PLACEMENT
from trainer.play.practice.practice import LENGTH
from trainer.progress.counting import counted
from trainer.progress.profile import Profile
from trainer.progress.ratings import REMEMBERED
from trainer.store import Store
from trainer.store.record import attempts, sittings


def is_under_way(store: Store, profile: Profile) -> bool:
    """It stays so to the end of the sitting, through a refresh too."""
    if profile.answers() >= PLACEMENT + LENGTH:
        return False
    begun = sittings.unfinished(store, profile.pupil_id, "practice", "")
    so_far = counted(attempts.of_sitting(store, begun.id)) if begun else []
    return profile.answers() - len(so_far) < PLACEMENT


def finding(store: Store, pupil_id: int, band: str) -> str:
    made = attempts.of_pupils(store, [pupil_id], latest=REMEMBERED, in_skills=True)
    profile = Profile(pupil_id, band, made)
    if profile.answers() < PLACEMENT:
        unaided = " without a hint" if any(one.hinted for one in made) else ""
        return f"We need a few more answers{unaided} to find your level."
    step = min(max(round(profile.ability()), LEVELS[0]), LEVELS[-1])
    found = f"Your level is step {step}."
    missed = {a.skill for a in counted(made) if not a.correct and not SKILLS[a.skill].reversal}
    if not missed:
        return found
    weakest = SKILLS[min(sorted(missed), key=profile.ability)]
    return f"{found} We will practise {weakest.title.lower()}."
