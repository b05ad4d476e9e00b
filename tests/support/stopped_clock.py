"""The games' clock, moving only when a test moves it."""

from trainer.play.match import clock, table


class StoppedClock:
    def __init__(self, patch):
        self.now = 0.0
        self.time = table.time.time
        for module in (clock, table):
            patch.setattr(module, "time", self)

    def monotonic(self):
        return self.now
