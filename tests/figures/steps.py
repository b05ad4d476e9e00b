"""What pupils and the teacher do in these tests, and what the teacher then reads."""

from bs4 import BeautifulSoup

from tests.classroom.pages import press
from tests.drills.answers import wrong_answer
from trainer.curriculum import plans
from trainer.play.lesson import lesson as lesson_flow
from trainer.play.lesson import lesson_steps
from trainer.store.people import teachers
from trainer.store.record import attempts
from trainer.store.teaching import assignments
from trainer.ui.teacher import progress
from trainer.ui.teacher.assign import Tasks
from trainer.ui.teacher.session import TeacherSession


def play(page, marks):
    """A question a mark: + right, h after a hint, - wrong, ~ right at the second go, ? skipped."""
    page.catch_up()
    (sitting,) = [p.sitting for p in page.stage.screen.with_parts() if hasattr(p, "sitting")]

    def answer(right):
        question = sitting.state.question
        given = question.right_answer if right else wrong_answer(question, [])
        sitting.answer(sitting.turn, given)

    for mark in marks:  # with no page drawn until the end, which is much quicker
        if mark == "h":
            sitting.hint(sitting.turn, 0)
        if mark != "?":
            answer(right=mark in "+h")
        if mark == "~":
            answer(right=True)
        if sitting.state.phase != "closed":
            sitting.skip(sitting.turn)
        sitting.go_on(sitting.turn)


def closing_step(room):
    step = lesson_steps.of_unit(plans.unit("gni-and-friends"))[-1]
    lesson_flow.begin(room.store, room.school_class.id, "Lesson", [step], "")


def open_drill(page, drill, form):
    page.do("open_drill", drill=drill)
    page.do("open_menu")
    page.do("start_drill", form=form)


def set_check(room, title="Rhyme check", **who):
    details = {"level": 2, "questions": 4}
    class_id = room.school_class.id
    return assignments.assign(room.store, class_id, "check", "rhyme", title, details=details, **who)


def sit(room, page, marks, title="Rhyme check"):
    page.do("go_home")
    press(page, title, ".task")
    play(page, marks)


def is_open(page, title="Rhyme check"):
    page.do("go_home")
    return title in page.text


def ids_of(store, pupil):
    return [one.id for one in attempts.of_pupils(store, [pupil.id])]


def words_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


def session_of(store):
    return TeacherSession(store, teachers.first(store))


def panel(tab, store, **details):
    return tab.build(session_of(store), **details).children[1]


def work_set(store):
    return words_of(Tasks(session_of(store)).render())


def checks_page(store):
    return words_of(panel(progress, store, view="checks").html)
