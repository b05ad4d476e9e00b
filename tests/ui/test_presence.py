import pytest

from trainer.store.people import pupils
from trainer.ui.frame import Frame
from trainer.ui.session import PupilSession
from trainer.ui.stage import Stage


@pytest.mark.parametrize("address", [""])
def test_a_second_tab_keeps_a_pupil_here_until_their_sign_in_ends(store):
    pupil = pupils.add(store, None, "Ada")
    closing, staying = (Stage(Frame(PupilSession(store, pupil.id, 0)), store) for _ in range(2))
    closing.step(), staying.step()
    closing._on_message(None, {"gone": True}, [])
    closing.step(), staying.step(), closing.step()
    assert pupils.get(store, pupil.id).online
    pupils.reset_sign_in(store, pupil.id)
    staying.step()
    assert not pupils.get(store, pupil.id).online
