from tests.classroom.pages import LocalPage, control, press, start
from tests.support.unsure_spellings import unsure
from tests.whew.player import right_words
from trainer.drills import judges
from trainer.play.lesson import everyone
from trainer.store.people import pupils
from trainer.store.people.settings import Access


def say(page, text):
    action, arguments = control(page, ".answer-box")
    return page.do(action, **arguments, text=text)


def wall(room):
    return [word.get_text() for word in room.projector.soup.select(".word-wall li")]


def test_the_room_sees_only_the_right_words_and_only_when_she_shows_them(room):
    start(room.teacher, "WHEW!", play="Everyone")
    card = everyone.card_of(room.step)
    common, rare = sorted(right_words(card), key=len)[-2:]
    wrong = next(
        w
        for w in ("umbrella", "zoo")
        if not judges.match_sound(card["word"], card["edge"], w).correct
    )
    guest = pupils.add_guest(room.store, room.school_class.id)
    for page in (room.ada, room.ben, LocalPage.pupil(room.store, guest)):
        say(page, common)
    say(room.ada, rare)
    say(room.ben, wrong)
    assert say(room.ben, common).refused
    assert say(room.ben, "shit").refused
    assert "3 of 5 have answered" in room.projector.text
    assert common not in room.projector.html + room.teacher.html
    press(room.teacher, "Show our words")
    assert wall(room) == [f"{common}×3", rare]
    assert all(text not in room.projector.html for text in (wrong, "shit", "Ben"))
    assert [one.correct for one in room.record(room.pupils[1])] == [True, False]
    assert room.record(guest) == []
    press(room.teacher, rare, "[data-do=strike_word]")
    assert wall(room) == [f"{common}×3"]


def test_a_backwords_answer_counts_once_and_never_late(room):
    start(room.teacher, "BACKWORDS", play="Everyone")
    card = everyone.card_of(room.step)
    action, ticket = control(room.ada, ".answer-box")
    for _ in range(2):
        room.ada.do(action, **ticket, text=card["word"])
    assert "Keep it secret" in room.ada.text
    for page in (room.ada, room.ben, room.teacher, room.projector):
        assert f">{card['word']}<" not in page.html
        assert f'data-key="{card["word"]}"' not in page.html
    press(room.projector, "Show the word")
    room.ben.do(action, **ticket, text=card["word"])
    assert [len(room.record(pupil)) for pupil in room.pupils[:2]] == [1, 0]
    assert room.projector.soup.select_one(".letter-row").get_text("", strip=True) == card["word"]
    room.teacher.do("turn_to", step=room.step.key, page=0, revealed=False)
    assert room.step.revealed
    press(room.teacher, "Next card")
    room.ben.do(action, **ticket, text=card["word"])
    assert room.record(room.pupils[1]) == []
    assert "Card 2 of 8" in room.ada.text


def test_a_pupils_own_settings_hold(room):
    pupils.set_access(room.store, room.pupils[0].id, Access(tap_only=True, no_reversed_print=True))
    start(room.teacher, "BACKWORDS", play="Everyone")
    word = everyone.card_of(room.step)["word"]
    assert room.ben.soup.select(".letter-row")
    assert not room.ada.soup.select(".letter-row, .answer-box")
    press(room.ada, selector=f"[data-args*='\"{word}\"']")
    (answer,) = room.record(room.pupils[0])
    assert (answer.correct, answer.choices, answer.by_ear) == (True, 4, True)
    press(room.ben, "I don’t know")
    assert [one.correct for one in room.record(room.pupils[1])] == [None]


def test_a_doubtful_spelling_is_asked_about_before_it_is_recorded(room):
    typed, choices = unsure()
    start(room.teacher, "WHEW!", play="Everyone")
    say(room.ada, typed)
    press(room.ada, "None of these")
    say(room.ada, typed)
    assert room.record(room.pupils[0]) == []
    press(room.ada, "", f".did-you-mean [data-word={choices[1]}]")
    assert [one.answer for one in room.record(room.pupils[0])] == [typed]
    assert "Did you mean" not in room.ada.text
