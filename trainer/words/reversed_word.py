"""A reversed word as the library gives it: one that draws itself, if it is fit to be seen."""

from trainer import drawing
from trainer.words import reading
from trainer.words.fitness import is_reversible


class ReversedWord(reading.Backwards):
    def __repr__(self) -> str:
        if why_not := self._why_not_shown():
            return f"<Backwards: {why_not}>"
        return f"Backwards(spelling={self.spelling!r}, respelling={self.respelling!r})"

    def _repr_html_(self) -> str:
        if why_not := self._why_not_shown():
            return drawing.card(why_not)
        return drawing.card(
            drawing.note(f"{self.spelling[::-1]}, backwards"),
            drawing.tiles(self.spelling, drawing.PALE_GOLD),
            drawing.row("Say", drawing.badge(self.respelling, drawing.TEAL)),
        )

    def _why_not_shown(self) -> str:
        if not self.phones:
            return "There is no word here to turn round."
        return "" if is_reversible(self.spelling[::-1]) else "We don't show that one backwards."


def backwards(word: str) -> ReversedWord:
    """Any spelling or affix, reversed and read. Its fields are not screened; its drawing is."""
    return ReversedWord(**vars(reading.backwards(word)))
