"""A drill as a notebook has set it: on its words, at its level, or with its own questions."""

from trainer.drills import own_questions
from trainer.drills.catalogue import drill_named
from trainer.play.chance import new_chance
from trainer.play.sitting.sources import Fixed, Ladder, Order, Source, steps_reached
from trainer.play.sitting.word_list import Asking, ListQuestions
from trainer.store.record.scores import NOTEBOOK
from trainer.ui.drills import SittingScreen
from trainer.ui.drills.page import length_of
from trainer.ui.preset import Preset
from trainer.ui.screen import action
from trainer.ui.session import PupilSession


def kind_of(preset: Preset) -> str:
    return NOTEBOOK if preset.assignment_id else "drill"


def subject_of(drill: str, preset: Preset) -> str:
    return f"{drill}/{preset.key}"


class NotebookDrillScreen(SittingScreen):
    exits = (("Play again", "play_again"),)

    def __init__(self, session: PupilSession, drill: str) -> None:
        preset, self._drill = session.preset, drill
        self.is_set_work = preset.assignment_id is not None
        usual_title = own_questions.TITLE if preset.questions else drill_named(drill).title
        super().__init__(
            session,
            kind_of(preset),
            subject_of(drill, preset),
            _source(session, drill),
            title=preset.title or usual_title,
            assignment_id=preset.assignment_id,
        )

    @action
    def play_again(self) -> None:
        if self.sitting.finished:
            NotebookDrillScreen.__init__(self, self.session, self._drill)


def _source(session: PupilSession, drill: str) -> Source:
    preset = session.preset
    if preset.questions:
        chance = new_chance()
        return Fixed([Order(drill, 1, question=one.made(chance)) for one in preset.questions])
    if preset.level:
        steps = {drill: preset.level}
    else:
        steps = steps_reached(session.store, session.pupil.id, drill, session.settings.band)
    if preset.words:
        return ListQuestions(Asking(drill, preset.form), steps[drill], lambda: preset.words)
    return Ladder(drill, steps, [preset.form] if preset.form else [], length=length_of(preset.form))
