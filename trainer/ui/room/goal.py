"""The class's goal, as the projector draws it."""

from dataclasses import dataclass

from trainer.store.rewards import goals
from trainer.ui.room.room import Room

SCENES = ("castle", "rocket", "ship")  # macros of rewards/scenes.html, taken in turn


@dataclass(frozen=True)
class GoalView:
    number: int
    share: float
    target: int
    treat: str
    pieces = 12

    @property
    def scene(self) -> str:
        return SCENES[self.number % len(SCENES)]

    @property
    def is_full(self) -> bool:
        return self.share == 1

    @property
    def tokens(self) -> int:
        return min(round(self.share * self.target), self.target - (not self.is_full))

    @property
    def built(self) -> int:
        """The first token lays the first piece, and only the last lays the last."""
        return 1 + int(self.share * (self.pieces - 1)) if self.tokens else 0


def goal_of(room: Room) -> GoalView | None:
    """None if the class has rewards off, or no pupils."""
    if not room.school_class.settings.rewards or not room.class_list:
        return None
    goal = goals.of_class(room.store, room.class_id)
    return GoalView(goal.number, goal.share, goals.TOKENS_EACH * len(room.class_list), goal.treat)
