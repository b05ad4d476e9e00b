"""The dashboard reads a record by the column. It must say what the attempts say one by one."""

import time
from random import Random

import pytest

from trainer.drills.skills import SKILLS
from trainer.progress import counting, outline
from trainer.progress.reader import Reader
from trainer.progress.status import Standings
from trainer.store.people import classes, pupils, teachers
from trainer.store.record import attempts
from trainer.store.record.attempts import Attempt


def invent(chance, pupil_id, count, start):
    """In spells, so that there are runs of haste, weak skills and drops in level."""
    made, at = [], start
    while len(made) < count:
        skill = chance.choice(list(SKILLS.values())[:4])
        hasty, usual, level = chance.random() < 0.2, chance.random(), chance.randint(1, 5)
        for _ in range(chance.randint(1, 25)):
            at += chance.choice((0, chance.random() * 900))
            made.append(
                Attempt(
                    f"{chance.getrandbits(64):x}",
                    pupil_id,
                    at,
                    skill.drill,
                    "pick_match",
                    skill.key,
                    chance.choice(("", "S", "S", "S", "SH", "-ing", 'é,"')),
                    level,
                    chance.choice((0, 2, 3, 4)),
                    chance.choice(("fish", "café", 'a,"b\\', "")),
                    "sun",
                    None if chance.random() < 0.05 else chance.random() < usual,
                    seconds=chance.choice((0, 0.1, 0.9) if hasty else (0, 1, 7.3, 500)),
                    judged_by=chance.choices(("program", "teacher", "pupil"), (20, 1, 1))[0],
                    **{how: chance.random() < 0.05 for how in ("in_team", "hinted", "retry")},
                )
            )
    return made


def correct_some(store, chance, made, pupil_ids):
    for one in chance.sample(made, 8):
        attempts.overrule(store, one.id, chance.random() < 0.5)
    attempts.void(store, [one.id for one in chance.sample(made, 8)])
    attempts.move(store, [one.id for one in chance.sample(made, 8)], chance.choice(pupil_ids))


def statuses(standings):
    found = {(skill, ""): standings.skill(skill) for skill in SKILLS}
    for skill in SKILLS:
        found |= {(skill, one): standings.focus(skill, one) for one in standings.focuses(skill)}
    return standings.flags, [
        (key, one.status, one.held_down, [answer.id for answer in one.latest])
        for key, one in found.items()
    ]


def check(reader, pupil_ids):
    rows = reader.with_details(reader.outline(pupil_ids))
    own = {one: attempts.of_pupils(reader.store, [one]) for one in pupil_ids}
    made = [attempt for each in own.values() for attempt in each]
    for name in ("id", "pupil_id", "at", "activity", "skill", "focus", "level", "choices", "word"):
        assert rows[name].tolist() == [getattr(one, name) for one in made], name
    for name, result in (("right", True), ("wrong", False), ("skipped", None)):
        assert rows[name].tolist() == [one.correct is result for one in made]
    reasons = counting.why_left_out(made)
    assert rows["counted"].tolist() == [not why for why in reasons]
    assert rows["random"].tolist() == [why == counting.RANDOM for why in reasons]
    seconds = [min(one.seconds, outline.LONGEST_ANSWER_SECONDS) for one in made]
    assert (rows["minutes"] * 60).tolist() == pytest.approx(seconds)
    briefs = outline.briefs(rows)
    for pupil_id, each in own.items():
        in_brief = Standings.in_brief(briefs.get(pupil_id, []), "9-11")
        assert statuses(in_brief) == statuses(Standings(each, "9-11"))
    return rows


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_the_attempts_as_they_are_added_and_corrected(store, seed):
    chance, start = Random(seed), time.time() - 1e7
    class_id = classes.create(store, teachers.first(store).id, "Oak").id
    ids = [pupils.add(store, class_id, name).id for name in ("Ada", "Ben", "Cy", "Di")]
    chance.shuffle(ids)
    reader = Reader(store)
    assert check(reader, ids).empty

    made = [one for pupil_id in ids[:3] for one in invent(chance, pupil_id, 900, start)]
    attempts.add(store, made)
    rows = check(reader, ids)
    assert rows["random"].any() and sum(map(len, outline.briefs(rows).values())) < len(rows)

    attempts.add(store, invent(chance, ids[1], 40, start + 5e4))  # earlier, as work from home is
    check(reader, ids)
    correct_some(store, chance, made, ids)
    check(reader, ids)
    check(reader, ids[:0:-1])
