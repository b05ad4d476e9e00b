"""The reading that the teacher picks is the one that is said and judged."""

from random import Random

import pytest

from tests.support.quick import examples
from tests.teacher.test_nothing_is_lost import Teacher
from tests.whew.tabletop import Tabletop
from trainer.activities.whew import GAME as WHEW
from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import edited
from trainer.drills import catalogue, marking
from trainer.drills.forms import Learner, QuestionRequest
from trainer.errors import Refusal
from trainer.games.core import Seat
from trainer.games.registry import game_named
from trainer.play.match.dealing import deal
from trainer.play.work import hand_out
from trainer.speech import script
from trainer.speech.clips import ClipNames
from trainer.store.teaching import decks
from trainer.ui.voice import Voice
from trainer.words import heteronyms, letters, lexicon, word_edges
from trainer.words.phones import SOUNDS, bare

EVERY = sorted(heteronyms._table())
ODDLY_SPELT = ("buffet", "buffets", "resume", "resumes", "used")
EYE, SHUT = ("T", "IH1", "R"), ("K", "L", "OW1", "Z")


def both(word):
    return [Entry(word, phones=sense.phones) for sense in heteronyms.senses(word)]


def asked(entry, drill, form, learner, seed=0, skill=""):
    request = QuestionRequest([form], skill, word=entry.word, entries=[entry], only_word=True)
    return catalogue.make_question(drill, learner, Random(seed), request)


def test_common_spellings_of_two_words_are_known():
    common = (
        "tear tears wind winds live lives bow bows read lead close record records row sow wound "
        "bass dove minute present object desert use uses used content produce refuse separate"
    )
    assert [word for word in common.split() if len(heteronyms.senses(word)) != 2] == []


def test_accents_weak_forms_and_settled_inflections_are_not_two_readings():
    one = "the a can was either tomato route vase aunt bath schedule garage reads houses closes"
    assert [word for word in one.split() if heteronyms.senses(word)] == []


def test_every_row_is_a_word_with_two_different_readings_that_fit_its_letters():
    for word in EVERY:
        first, second = heteronyms.senses(word)
        assert lexicon.is_listed(word), word
        assert first.phones != second.phones and first.hint != second.hint, word
        for sense in (first, second):
            assert set(bare(sense.phones)) <= SOUNDS, word
            assert sum(phone.endswith("1") for phone in sense.phones) == 1, word
            assert letters.edges_fit(word, sense.phones) or word in ODDLY_SPELT, word


@pytest.mark.parametrize("accent", ["us", "uk"])
def test_every_drill_says_the_picked_reading_and_keys_its_sound(accent):
    chance, made = Random(accent), 0
    for word in ["tear", "close", "bow", "use", *chance.sample(EVERY, examples(12))]:
        for entry in both(word):
            said = heteronyms.in_accent(word, entry.phones, accent)
            for key, drill in catalogue.DRILLS.items():
                learner = Learner(3, accent, tap_only=True)
                for form in (one.key for one in drill.forms if one.is_plain):
                    if not catalogue.can_ask(key, form, entry, learner):
                        continue
                    question, made = asked(entry, key, form, learner), made + 1
                    pieces = (*question.shown, *question.options, *question.bins)
                    heard = {p.phones for p in pieces if p.text.replace("**", "") == word}
                    assert heard | {question.ending.phones} == {said}, (entry, question.form)
                    if question.form in ("pick_match", "rhyme"):
                        unit = "rhyme" if question.form == "rhyme" else "sound"
                        ours = word_edges.at_edge(said, question.edge, unit)
                        same = [
                            place
                            for place, option in enumerate(question.options)
                            if word_edges.at_edge(option.phones, question.edge, unit) == ours
                        ]
                        assert same == list(question.right), (entry, question.options)
    assert made > 50


@pytest.mark.parametrize(("number", "right", "wrong"), [(0, "bus", "nose"), (1, "nose", "bus")])
def test_a_typed_answer_is_judged_by_the_picked_reading(number, right, wrong):
    question = asked(both("close")[number], "sounds", "name_match", Learner(3), skill="end_sound")
    assert marking.judge(question, right).correct is True
    assert marking.judge(question, wrong).correct is False


@pytest.mark.parametrize(
    ("entry", "options", "right", "wrong"),
    [
        (both("close")[0], {}, "bus", "nose"),
        (both("close")[1], {}, "nose", "bus"),
        (both("tear")[0], {"rhyme": True}, "bear", "near"),
        (both("tear")[1], {"rhyme": True}, "near", "bear"),
        (both("bow")[1], {"rhyme": True}, "cow", "snow"),
    ],
)
def test_whew_judges_the_picked_reading_at_a_table_and_for_everyone(entry, options, right, wrong):
    options = options | {"card_choice": "red"}
    card = WHEW.everyone.cards(options, [entry], Random(1))[0]
    assert (card["word"], tuple(card["said"])) == (entry.word, entry.phones)
    marks = [WHEW.everyone.judge(card, text, False).correct for text in (right, wrong)]
    assert marks == [True, False]
    offered = WHEW.everyone.offer(card, (), "seed")
    assert sum(WHEW.everyone.judge(card, one, False, one).correct for one in offered) == 1

    dealt = WHEW.cards_for(options, [entry])
    own = [one | {"words": [entry.word] * 6} for one in dealt["own"]]
    for text, counts in ((right, True), (wrong, False)):
        table = Tabletop(deck={"own": own, "deck": dealt["deck"]}, **options).roll()
        assert table.state.round.said.phones == entry.phones
        table.write(text)
        assert (text in table.state.round.used) is counts


def test_backwords_keeps_the_picked_reading_for_when_it_says_the_word():
    game, entry = game_named("backwords"), Entry("tear", phones=EYE)
    state = game.start(deal("backwords", [Seat(), Seat(), Seat()], {}, 1, [entry]))
    cards = [*(word for card in state.decks.words for word in card), *state.decks.exams]
    assert {word.said for word in cards if word.word == "tear"} == {EYE}
    assert game.everyone.cards({}, [entry], Random(1))[0]["said"] == list(EYE)


def test_a_picked_reading_follows_the_pupils_accent(oak):
    voice = Voice(oak.store, "uk")
    assert voice.word("tear", EYE) == voice.phones(("T", "IH1", "AH0"), "tear")


def test_a_spoken_reason_says_the_word_as_it_was_picked(oak):
    voice = Voice(oak.store, "us")

    def heard(clip):
        return [one.content for one in script.pieces(ClipNames(oak.store.folder).utterance(clip))]

    clip = voice.about("Yes! t**ear** and steer rhyme.", "tear", EYE)
    assert heard(clip) == ["Yes!", " ".join(EYE), "and steer rhyme."]

    deck = oak.save(Entry("close", phones=SHUT))
    page = oak.in_class(oak.assign(deck))
    page.do("skip_question", turn=page.sitting.turn)
    assert " ".join(SHUT) in heard(page.soup.select_one(".coach [data-say]")["data-say"])


def test_a_worksheet_asks_only_the_edge_that_both_readings_share():
    plan = catalogue.DRILLS["sounds"].worksheet
    (_, begins), (_, ends), _ = plan.exercises
    entry = Entry("close", phones=SHUT)
    assert begins(entry, Random(1)).prompt == "close" and ends(entry, Random(1)) is None


def test_a_hand_out_carries_every_reading():
    for start in range(0, len(EVERY), hand_out.MAX_WORDS):
        for number in (0, 1):
            words = tuple(both(word)[number] for word in EVERY[start:][: hand_out.MAX_WORDS])
            work = hand_out.Work("0" * 12, "deck", "1", "Week 3", words=words)
            assert hand_out.from_code(hand_out.as_code(work)).words == words


def test_the_pick_is_heard_in_class_and_at_home_to_the_last_page(oak):
    deck = oak.save(Entry("tear"))
    decks.pick_sense(oak.store, deck.id, "tear", 1)
    work = oak.assign(deck)
    for page in (oak.in_class(work), oak.at_home(work)):
        (question,) = page.finish()
        voice = Voice(page.store, "us")
        assert question.ending.phones == EYE
        assert voice.phones(EYE) in page.html and voice.word("tear") not in page.html


def test_the_teacher_is_asked_in_the_preview_and_can_change_it_on_the_decks_page(oak):
    teacher = Teacher(oak.store, oak.id)
    teacher.open("words", view="add")
    teacher.type("Deck name", "Week 3")
    teacher.type("Paste", "close, either, tear")
    assert "Until you pick, it is said KLOHS" in teacher.html and "EE-" not in teacher.html
    teacher.act("pick_sense", word="close", number=1)
    teacher.act("save_words")
    (deck,) = decks.of_teacher(oak.store, oak.teacher_id)
    assert [one.phones for one in decks.listed(oak.store, deck.id)] == [SHUT, None, None]
    assert teacher.html.count("Until you pick") == 1
    teacher.act("pick_sense", word="tear", number=1)
    assert [one.phones for one in decks.listed(oak.store, deck.id)] == [SHUT, None, EYE]
    assert "Until you pick" not in teacher.html


@pytest.mark.parametrize(("word", "number"), [("tear", 2), ("tear", -1), ("ship", 0), ("bow", 0)])
def test_a_pick_that_does_not_fit_is_refused(oak, word, number):
    deck = oak.save(Entry("tear"), Entry("ship"))
    with pytest.raises(Refusal):
        decks.pick_sense(oak.store, deck.id, word, number)


def test_a_pick_outlasts_an_edit_of_the_clue_but_not_of_the_spelling():
    before = Entry("tear", phones=EYE)
    assert edited(before, "tear", "Sad water", "TEAR", "").phones == EYE
    assert edited(before, "bear", "", "TEAR", "").phones is None
