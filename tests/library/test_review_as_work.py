from urllib.parse import urlencode

from tests.library.hosts import notebook
from tests.support.device import Device
from tests.support.stores import attempt
from trainer.play.work.set_work import key_of
from trainer.store.record import attempts
from trainer.store.teaching import assignments


def test_a_review_set_as_work_by_mistake_shows_a_pupil_nothing_of_the_record(serve):
    server = serve()
    server.teacher()
    oak, (ada, ben, _) = server.add_class("Oak")
    attempts.add(server.store, [attempt("a", ben, answer="phantom")])
    (server.data / "notebooks").mkdir(exist_ok=True)
    review = notebook('import trainer; trainer.open_class("Oak").attempts().T')
    (server.data / "notebooks/review.ipynb").write_bytes(review)
    work = assignments.assign(server.store, oak.id, "notebook", "review", "Set by mistake")

    seen = Device(server).as_pupil(ada).get(f"work/{key_of(work)}").text
    assert "That didn’t work" in seen
    assert "phantom" not in seen and ben.name not in seen
    chosen = urlencode({"name": "review", "class": oak.id})
    assert "only a teacher" in Device(server).as_teacher().get(f"teacher/notebook?{chosen}").text
