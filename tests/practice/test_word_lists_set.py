"""Work set on a teacher's list asks each word that it can, and no other."""

from random import Random
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup

from tests.practice.page import LocalPage, upload
from tests.support.stores import add_class
from trainer.curriculum.decks import Entry
from trainer.drills.catalogue import make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.errors import Refusal
from trainer.play.sitting.sitting import Sitting
from trainer.play.sitting.sources import Ladder
from trainer.play.sitting.word_list import Asking
from trainer.play.work import hand_out, set_work
from trainer.play.work.handing_out import hand_out_of
from trainer.store.people import classes, pupils, teachers
from trainer.store.people.settings import Access
from trainer.store.teaching import assignments, decks
from trainer.ui.teacher.assign import AssignForm, Tasks
from trainer.ui.teacher.session import TeacherSession
from trainer.words import familiar
from trainer.words.affixes import analyse

BUILT = [
    "jumping", "unkind", "helpful", "rebuild", "careless", "painted", "kindness", "quickly", "cats",
]  # fmt: skip
PLAIN = [
    "because", "friend", "school", "island", "people", "laugh", "enough", "caught", "through",
    "night", "ship",
]  # fmt: skip
TWENTY = BUILT + PLAIN
CANNOT_USE = {"sounds": set(), "affixes": set(PLAIN), "reversal": {"because", "ship"}}


@pytest.fixture
def oak(new_store):
    store = new_store()
    school_class, (ada,) = add_class(store, "Ada Lane")
    teacher_session = TeacherSession(store, teachers.first(store))

    def save(words):
        return decks.save(store, school_class.teacher_id, "Week 3", map(Entry, words))

    def set_list(words, drill="sounds"):
        deck, details = save(words), {"drill": drill}
        work = assignments.assign(
            store, school_class.id, "deck", str(deck.id), deck.name, details=details
        )
        return deck, work

    def begin():
        page = LocalPage.of(store, ada)
        page.do("go_home")
        page.press("Week 3")
        return page

    def form_for(words, drill):
        save(words)
        form = AssignForm(teacher_session, teacher_session.panel(Tasks(teacher_session)))
        form.kind.value, form.drill.value = "deck", drill
        return form

    return SimpleNamespace(
        store=store, school_class=school_class, id=school_class.id, ada=ada,
        teacher_session=teacher_session,
        save=save, set_list=set_list, begin=begin, form_for=form_for,
    )  # fmt: skip


def words_of(questions):
    return sorted(question.word for question in questions)


def said_by(form):
    html = form.widget.children[1].value
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


def answer_some(page, count):
    asked = []
    for _ in range(count):
        asked.append(page.answer())
        page.do("go_on", turn=page.sitting.turn)
    return asked


@pytest.mark.parametrize(
    ("drill", "band", "access"),
    [
        ("sounds", "5-7", Access()),
        ("affixes", "11-14", Access(tap_only=True)),
        ("affixes", "5-7", Access()),
        ("affixes", "5-7", Access(no_sound=True)),
        ("reversal", "7-9", Access()),
        ("reversal", "7-9", Access(no_sound=True, no_reversed_print=True)),
    ],
)
def test_each_word_that_the_drill_can_use_is_asked_once(oak, drill, band, access):
    classes.change_settings(oak.store, oak.id, band=band)
    pupils.set_access(oak.store, oak.ada.id, access)
    oak.set_list([*TWENTY, "ice cream"], drill)
    page = oak.begin()
    expected = sorted(set(TWENTY) - CANNOT_USE[drill])
    assert f'aria-label="Question 1 of {len(expected)}"' in page.html
    assert words_of(page.finish()) == expected
    assert assignments.open_for(oak.store, oak.ada) == []


@pytest.mark.parametrize(
    ("form", "title", "also"),
    [
        ("word_sum", "Word sums", ["beginning"]),
        ("matrix", "Word matrix", []),
        ("work_out", "Work it out", []),
    ],
)
def test_a_list_is_set_in_one_kind_of_question_in_class_and_at_home(
    oak, at_home, form, title, also
):
    classes.change_settings(oak.store, oak.id, band="11-14")
    rooted = ["construct", "inspect", "biology", "telephone"]
    assigning = oak.form_for([*rooted, "beginning", "ship"], "affixes")
    assigning.questions.value = form
    assert f"“{title}” will ask {len(rooted + also)} of your 6 words" in said_by(assigning)
    assigning.assign()
    (work,) = assignments.of_class(oak.store, oak.id)
    home, school_class = at_home(), classes.get(oak.store, oak.id)
    home.do("open_file", **upload(hand_out.as_file(hand_out_of(oak.store, school_class, work))))
    for page in (home, LocalPage.of(oak.store, oak.ada)):
        page.do("go_home")
        assert title in page.text
        page.press("Week 3")
        asked = page.finish()
        assert words_of(asked) == sorted(rooted + also)
        assert {one.form for one in asked} == {form}


def test_another_drill_starts_from_a_mix_and_a_form_that_has_gone_gives_way(oak):
    assigning = oak.form_for(BUILT, "affixes")
    assigning.questions.value = "split"
    assigning.drill.value = "sounds"
    offered = dict(assigning.questions.options).values()
    assert assigning.questions.value == "" and not {"split", "minute"} & {*offered}
    for gone in ("split", "no_such_form", "minute"):
        assert set_work.asking_of({"drill": "sounds", "form": gone}) == Asking("sounds")


def test_twenty_words_are_all_asked_at_home(oak, at_home):
    _, work = oak.set_list(TWENTY)
    page = at_home()
    page.do("open_file", **upload(hand_out.as_file(hand_out_of(oak.store, oak.school_class, work))))
    page.do("go_home")
    page.press("Week 3")
    assert words_of(page.finish()) == sorted(TWENTY)


@pytest.mark.parametrize("drill", ["sounds", "affixes", "reversal"])
def test_any_word_that_the_teacher_is_promised_is_asked_of_any_pupil(drill):
    chance, asking = Random(1), Asking(drill)
    for entry in asking.usable([Entry(word) for word in chance.sample(familiar.known(), 40)]):
        flags = (chance.random() < 0.5 for _ in range(4))
        learner = Learner(chance.randint(1, 5), chance.choice(["us", "uk"]), *flags)
        way = asking.suited_to(learner, entry)
        # The youngest get no word sums, so a word with only a root goes to the stand-in.
        too_young = learner.pictures and drill == "affixes" and not analyse(entry.word)
        unable = too_young or (learner.no_reversed_print and not learner.can_hear)
        assert way.drill == drill or unable
        request = QuestionRequest(word=entry.word, entries=[entry], only_word=True)
        assert make_question(way.drill, learner, chance, request).word == entry.word


def test_an_edit_reaches_a_sitting_under_way(oak):
    deck, _ = oak.set_list(PLAIN[:5])
    page = oak.begin()
    asked = answer_some(page, 2)
    seen = {*words_of(asked), page.sitting.state.question.word}
    unseen = next(word for word in PLAIN[:5] if word not in seen)
    for word in (asked[0].word, unseen):
        decks.remove_word(oak.store, deck.id, word)
    oak.save(["moon", "fish"])
    assert words_of(asked + page.finish()) == sorted({*PLAIN[:5], "moon", "fish"} - {unseen})


def test_a_sitting_that_was_filled_with_built_in_words_goes_on_to_ask_the_list(oak):
    _, work = oak.set_list(BUILT[:3], "affixes")
    subject = set_work.sitting_subject(set_work.as_work(work))
    filled = Ladder("affixes", {"affixes": 5}, ["meaning"], focus=["-ation"])
    old = Sitting(oak.store, oak.ada.id, "deck", subject, filled, Learner(), assignment_id=work.id)
    for _ in range(6):
        old.answer(old.turn, old.state.question.right_answer)
        old.go_on(old.turn)
    page = oak.begin()
    assert 'aria-label="Question 7 of 10"' in page.html
    on_screen, *rest = page.finish()
    assert on_screen == old.state.question
    assert words_of(rest) == sorted(BUILT[:3])


def test_deleting_the_deck_does_not_finish_the_work_for_a_pupil(oak):
    deck, _ = oak.set_list(PLAIN[:4])
    page = oak.begin()
    decks.remove(oak.store, deck.id)
    assert words_of(page.finish()) == sorted(PLAIN[:4])


def test_the_teacher_is_told_first_which_words_the_drill_cannot_use(oak):
    form = oak.form_for(["unkind", "friend", "ice cream", "school"], "affixes")
    assert "Word Parts will ask 1 of your 4 words" in said_by(form)
    assert "No prefix or suffix: friend, school" in said_by(form)
    assert "letters a to z: ice cream" in said_by(form)
    form.drill.value = "sounds"
    assert "Sound Match will ask 3 of your 4 words" in said_by(form)


def test_the_teacher_is_told_of_a_long_list_and_of_a_pupils_settings(oak):
    pupils.set_access(oak.store, oak.ada.id, Access(no_sound=True, no_reversed_print=True))
    said = said_by(oak.form_for(familiar.known(1)[:203], "reversal"))
    assert "The last 3 words: one sitting holds the first 200" in said
    assert "Ada Lane will get the words that need either in Sound Match" in said


def test_a_list_of_which_the_drill_can_use_nothing_is_not_set(oak):
    with pytest.raises(Refusal, match="Word Parts can use none of the words in Week 3"):
        oak.form_for(["friend", "school"], "affixes").assign()
    assert assignments.of_class(oak.store, oak.id) == []


def test_work_that_an_edit_leaves_with_nothing_to_ask_blocks_nobody(oak):
    deck, work = oak.set_list(["unkind", "friend"], "affixes")
    decks.remove_word(oak.store, deck.id, "unkind")
    page = LocalPage.of(oak.store, oak.ada)
    assert "Week 3" not in page.text
    page.press("Practise")
    assert page.sitting.saved.kind == "practice"
    tasks = oak.teacher_session.panel(Tasks(oak.teacher_session))
    assert "can use none of its words, so pupils do not see it" in tasks.html
    assert tasks.act("repeat", assignment_id=work.id).refused
    with pytest.raises(Refusal, match="none of its words"):
        hand_out_of(oak.store, oak.school_class, work)
