"""What practice knows of one pupil, kept up to date answer by answer."""

from collections import deque
from collections.abc import Sequence

from trainer.drills.skills import SKILLS
from trainer.progress.counting import counted
from trainer.progress.ratings import Ratings, class_level
from trainer.progress.review import Schedule
from trainer.store.record.attempts import Attempt

_LATELY = 20


class Profile:
    def __init__(self, pupil_id: int, band: str, made: Sequence[Attempt] = ()) -> None:
        self.pupil_id = pupil_id
        self.ratings = Ratings(class_level(band))
        self.schedule = Schedule()
        self.choices: dict[str, int] = {}  # how many options each form was last seen to have
        self.levels: dict[str, int] = {}  # of the last question in each skill
        self.lately: deque[bool] = deque(maxlen=_LATELY)  # right unaided, oldest first
        self.learn(made)

    def learn(self, made: Sequence[Attempt]) -> None:
        """Take in attempts not seen before, oldest first."""
        made = [one for one in made if one.skill in SKILLS]
        for attempt in counted(made):
            self.ratings.learn(attempt)
            self.schedule.learn(attempt)
        for attempt in made:
            if attempt.sitting_id and not attempt.retry and attempt.judged_by != "pupil":
                self.choices[attempt.form] = attempt.choices
                self.levels[attempt.skill] = attempt.level
                # A skip or a hint moves no rating, yet says that the question was too hard.
                self.lately.append(bool(attempt.correct) and not attempt.hinted)

    def answers(self, skill: str = "") -> int:
        return self.ratings.answers(self.pupil_id, skill)

    def ability(self, skill: str = "") -> float:
        return self.ratings.ability(self.pupil_id, skill)

    def chance(self, skill: str, level: int, choices: int) -> float:
        return self.ratings.chance(self.pupil_id, skill, level, choices)
