"""What the Lesson tab and the projector have of a spelling test."""

from dataclasses import dataclass
from typing import Any

from trainer.curriculum.decks import Entry
from trainer.play.week import lists, testing
from trainer.store.people import classes
from trainer.store.record import marks
from trainer.store.teaching import weeks
from trainer.store.teaching.lessons import LessonStep
from trainer.ui.room.room import Room
from trainer.ui.voice import Voice
from trainer.words import dictation


@dataclass(frozen=True)
class Reading:
    """One list's word for the page that the test is on. A short list has run out."""

    audience: str
    entry: Entry | None
    voice: Voice
    is_one_of_several: bool
    older: bool

    @property
    def _marked(self) -> str:
        find = dictation.sentence_for_older if self.older else dictation.sentence_for
        return find(self.entry.word, self.entry.sentence) if self.entry else ""

    @property
    def written(self) -> str:
        return dictation.written(self.entry.word, self._marked) if self.entry else ""

    @property
    def sentence(self) -> str:
        return dictation.as_spoken(self._marked)

    @property
    def clips(self) -> list[str]:
        """Whose word it is, if that is in doubt. The room always hears the word twice."""
        if not self.entry:
            return []
        said = self.voice.dictation(self.entry.word, self.entry.phones, self._marked)
        whose = [self.voice.text(self.audience)] if self.is_one_of_several else []
        return whose + (said if self._marked else said * 2)


def dictation_context(room: Room, step: LessonStep, voice: Voice) -> dict[str, Any]:
    store, papers = room.store, testing.papers_of(room.store, step)
    groups = classes.groups_of(store, room.class_id, removed=True)
    audiences: dict[int | None, str] = {group.id: group.name for group in groups}
    number = step.page + 1 if step.pages and step.page < step.details["words"] else 0
    readings, older = [], room.school_class.settings.oldest
    for one in papers:
        audience = audiences.get(one.group_id, "Everyone else")
        entry = next(iter(lists.words_of(store, one)[step.page :]), None)
        readings.append(
            Reading(audience, entry, voice, is_one_of_several=len(papers) > 1, older=older)
        )
    marked = marks.of_tests(store, [one.id for one in papers])
    writing = {one.id: marks.still_open(store, one.id) for one in papers}
    sitters = []
    for pupil in room.class_list:
        if paper := weeks.nearest(papers, [g.id for g in groups if pupil.id in g.pupil_ids]):
            written = len(marked[paper.id].get(pupil.id, ()))
            if step.is_for(pupil.id) and (pupil.online or written):
                sitters.append(
                    (pupil, written, bool(written) and pupil.id not in writing[paper.id])
                )
    return {
        "number": number,
        "readings": readings,
        "on_paper": step.details["way"] == testing.ON_PAPER,
        "sitters": sitters,
        "through": sum(done or 0 < number <= written for _, written, done in sitters),
    }
