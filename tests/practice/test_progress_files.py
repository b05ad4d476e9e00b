import json
import time
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from tests.practice.page import upload
from tests.support.stores import add_class
from trainer.drills import own_questions
from trainer.errors import Refusal
from trainer.play.rewards import album
from trainer.play.work import loading, progress_file, saving, sealed
from trainer.store.people import pupils, solo
from trainer.store.people.settings import Access
from trainer.store.record import attempts, journeys

FIRST_RELEASE = (Path(__file__).parent / "fixtures" / "progress-version-1.json").read_bytes()


def resealed(change):
    """The fixture, altered by someone who knows how to make the check agree."""
    document = json.loads(FIRST_RELEASE)
    change(document)
    head = {name: value for name, value in document.items() if name not in ("answers", "check")}
    rows = document.get("answers")
    document["check"] = sealed.checksum([head, *(rows if isinstance(rows, list) else [])])
    return json.dumps(document).encode()


def with_answer(**values):
    def change(document):
        document["answers"][0] = progress_file.Answer(*document["answers"][0])._replace(**values)

    return resealed(change)


def saved(page):
    return page.do("save_progress").content


def contents(page):
    return replace(progress_file.read(saved(page)), saved=0)


def test_a_file_of_the_first_release_still_opens(at_home):
    """Never change the fixture. A new version of the format adds one of its own."""
    page = at_home()
    assert "1 sticker and 3 answers" in page.do("open_file", **upload(FIRST_RELEASE)).text
    session = page.session
    assert (session.pupil.given, session.settings.band, session.accent) == ("Owl", "9-11", "uk")
    assert session.access == Access(large_text=True, timer_factor=1.5, accent="uk")
    made = attempts.of_pupils(page.store, [session.pupil.id])
    assert [(a.word, a.answer, a.correct, a.error, a.retry, a.seconds) for a in made] == [
        ("cat", "city", False, "letter_for_sound", False, 6.5),
        ("cat", "kite", True, "", True, 3.0),
        ("jumping", "", None, "", False, 12.0),
        ("moon", "map", True, "", False, 4.1),
    ]
    assert album.stickers(page.store, session.pupil.id) == ["🐢"]
    assert "Week 3" in page.text


def test_practice_survives_a_new_server_and_saving_again_loses_nothing(at_home):
    before = at_home()
    before.do("open_page", page="settings")
    before.do("choose", animal="frog", band="11-14", accent="uk", timer=0, on=["tap_only"])
    before.press("Practise")
    before.finish(right=lambda question: len(question.word) % 3 > 0)
    download = before.do("save_progress")
    made = attempts.of_pupils(before.store, [before.session.pupil.id])
    wording = sum(len(json.dumps(one.question + one.options)) for one in made)
    assert download.filename.startswith("wave-")
    assert len(download.content) - wording < 150 * len(made) + 1000

    after = at_home()
    after.do("open_file", **upload(download.content))
    assert contents(after) == contents(before)
    assert "here already" in before.do("open_file", **upload(saved(after))).text
    assert contents(after) == contents(before)
    old, new = (attempts.of_pupils(p.store, [p.session.pupil.id]) for p in (before, after))
    assert [(a.focus, a.heard, a.error) for a in new] == [(a.focus, a.heard, a.error) for a in old]


def overlapping():
    def earlier(document):
        document.update(answers=document["answers"][:2], sittings=[], hand_outs=[])
        document["settings"].update(chosen=1, animal="cat", on=[])

    def another_code(document):
        document.update(code="f" * 16, since=document["since"] + 1, answers=document["answers"][1:])
        document["answers"][-1][7] = "milk"
        document["sittings"][0][5] = "🦊"

    return [FIRST_RELEASE, resealed(earlier), resealed(another_code)]


def test_overlapping_files_in_any_order_and_twice_give_one_record(new_store, at_home):
    learners, records = [], []
    for files in permutations(overlapping()):
        page, store = at_home(), new_store()
        _, (ada, *_) = add_class(store)
        for content in (*files, files[0]):
            page.do("open_file", **upload(content))
            page.do("settle_file", mine=True)
            loading.for_teacher(store, ada, progress_file.read(content))
        learners.append(contents(page))
        records.append((attempts.of_pupils(store, [ada.id]), journeys.finished(store, ada.id)))
    assert all(one == learners[0] for one in learners)
    assert all(one == records[0] for one in records)
    assert len(learners[0].answers) == len(records[0][0]) == 5
    assert all(attempt.at_home for attempt in records[0][0])


def test_what_may_be_a_sister_s_file_waits_for_a_yes(at_home):
    page = at_home()
    page.do("open_page", page="settings")
    page.do("choose", animal="cat", band="7-9", accent="us")
    page.press("Practise")
    page.answer()
    for reply, answers in (("No, someone else", 1), ("Yes, put them together", 5)):
        page.do("open_file", **upload(FIRST_RELEASE))
        assert "That file is Owl’s" in page.text
        page.press(reply)
        assert len(contents(page).answers) == answers


def test_a_file_cannot_touch_another_pupil_or_undo_a_correction(store):
    _, (ada, ben, _) = add_class(store)
    progress = progress_file.read(FIRST_RELEASE)
    loading.for_teacher(store, ada, progress)
    attempts.overrule(store, attempts.of_pupils(store, [ada.id])[0].id, correct=True)
    hers = attempts.of_pupils(store, [ada.id])
    assert loading.for_teacher(store, ben, progress) == loading.Loaded(3, 1, skips=1)
    assert loading.for_teacher(store, ada, progress) == loading.Loaded(0, 0)
    assert attempts.of_pupils(store, [ada.id]) == hers
    assert pupils.get(store, ada.id).access == Access()


BAD = {
    "empty": (b"", "empty"),
    "cut short": (FIRST_RELEASE[:-40], "damaged"),
    "one letter changed": (FIRST_RELEASE.replace(b"kite", b"bite"), "damaged"),
    "someone else's JSON": (b'{"name": "x"}', "not saved by the trainer"),
    "a picture": (b"\x89PNG\r\n", "not saved by the trainer"),
    "nested for ever": (b"[" * 100_000, "not saved by the trainer"),
    "newer": (
        resealed(lambda d: d.update(version=progress_file.VERSION + 1, answers={})),
        "newer release",
    ),
    "from the future": (resealed(lambda d: d.update(saved=2**45)), "date on this computer"),
    "too big": (b" " * (sealed.MAX_BYTES + 1), "limit is 5 MB"),
    "too many": (resealed(lambda d: d.update(answers=[0] * 25_001)), "limit is 25,000"),
    "huge text": (with_answer(answer="a" * 5000), "damaged"),
    "an odd id": (with_answer(sitting="../1"), "damaged"),
    "no such level": (with_answer(level=99), "damaged"),
}


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(at_home):
    page = at_home()
    before = contents(page)
    for content, cause in BAD.values():
        with pytest.raises(Refusal, match=cause):
            page.do("open_file", **upload(content))
    assert contents(page) == before


def test_rude_or_far_off_answers_are_left_out_and_counted():
    rude = "tihs"[::-1]
    soon = round(time.time() * 1000) + 10 * 24 * 3600 * 1000
    for values in ({"word": rude}, {"answer": rude}, {"at": 5}, {"at": soon}, {"skill": "magic"}):
        progress = progress_file.read(with_answer(**values))
        assert (len(progress.answers), progress.left_out) == (3, 1)
    (first, *_) = progress_file.read(with_answer(focus="<b>", judged_by="teacher")).answers
    assert (first.focus, first.judged_by) == ("", "program")


@pytest.mark.parametrize("form", ["own_pick", "own_type"])
@pytest.mark.parametrize("right", ["3.5", "The Nile, in Egypt! " * 3])
def test_answers_to_a_teacher_s_own_questions_are_carried(at_home, form, right):
    question = "Which one? ".ljust(own_questions.LONGEST_QUESTION, "…")
    own = {"activity": "own", "skill": "own", "form": form, "question": question}
    own |= {"word": right, "answer": right}
    page = at_home()
    page.do("open_file", **upload(with_answer(**own)))
    (first, *_) = contents(page).answers
    assert {name: getattr(first, name) for name in own} == own


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    tidied = json.dumps(json.loads(FIRST_RELEASE), indent=4, ensure_ascii=False, sort_keys=True)
    content = tidied.replace("\n", "\r\n").encode(encoding)
    assert progress_file.read(content) == progress_file.read(FIRST_RELEASE)


ODD = [
    None,
    True,
    -1,
    0,
    3,
    2**70,
    1.5,
    float("nan"),
    "",
    "x",
    "\0",
    "\ud800",
    "é" * 99,
    [],
    [[]],
    {},
]


def spoil(document, chance):
    holder = document
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.85):
            break
        holder = holder[key]
    holder[key] = chance.choice(ODD)
    for work in document["hand_outs"] if isinstance(document["hand_outs"], list) else []:
        if isinstance(work, dict):
            work["check"] = sealed.checksum([{k: v for k, v in work.items() if k != "check"}])


def test_fuzzed_files_are_refused_or_load_and_can_be_saved_again(at_home):
    chance, page, outcomes = Random(7), at_home(), set()
    for _ in range(400):
        content = bytearray(resealed(lambda document: spoil(document, chance)))
        if chance.random() < 0.2:
            content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            page.do("open_file", **upload(bytes(content)))
            outcomes.add("loaded")
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {"loaded", "refused"}
    assert contents(page).left_out == 0
    page.press("Practise")
    assert page.finish()


def test_the_browser_s_copy_grows_by_new_answers_and_is_always_a_whole_file(at_home):
    page = at_home()
    feed, rows, sent = saving.BrowserCopy(page.store), [], []

    def catch_up():
        parcel = feed.parcel(page.session.pupil, len(rows))
        rows[parcel["keep"] :] = parcel["answers"]
        sent.append(len(parcel["answers"]))
        copy = progress_file.read(json.dumps(parcel["head"] | {"answers": rows}).encode())
        assert replace(copy, saved=0) == contents(page)

    page.press("Practise")
    for _ in range(3):
        page.answer()
        page.do("go_on", turn=page.sitting.turn)
        catch_up()
    page.do("open_file", **upload(FIRST_RELEASE))
    page.do("settle_file", mine=True)
    catch_up()
    attempts.void(page.store, [attempts.of_pupils(page.store, [page.session.pupil.id])[0].id])
    catch_up()
    assert sent == [1, 1, 1, 7, 6]
    assert solo.of_pupil(page.store, page.session.pupil.id).code == "0123456789abcdef"
