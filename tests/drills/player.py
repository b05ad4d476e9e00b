"""Plays whatever sitting a page shows, as a pupil would, reading the answers from the store.

`page` is a Playwright Page or a ScriptedPage. Drills, lessons and practice all work alike.
"""

from playwright.sync_api import expect

from tests.drills.answers import wrong_answer
from tests.support.browser import move_away
from trainer.drills.question import TEXT_KINDS
from trainer.play.sitting.sitting_state import State
from trainer.store.record import sittings


def _scripted(page):
    return hasattr(page, "soup")


def _shown(page, name):
    if _scripted(page):
        return page.soup.select_one("[data-sitting]")[name]
    return page.locator("[data-sitting]").get_attribute(name)


def state_of(page, store):
    return State.from_json(sittings.get(store, _shown(page, "data-sitting")).state)


def phase_of(page):
    return _shown(page, "data-phase")


def _moved_on(page, turn):
    expect(page.locator(f"[data-sitting][data-turn='{turn}']")).to_have_count(0)


def _press(page, action, touch=False):
    if _scripted(page):
        page.do(action, turn=_shown(page, "data-turn"))
    else:
        move_away(page)
        _tap(page.locator(f"[data-do='{action}']"), touch)


def _tap(control, touch):
    control.tap() if touch else control.click()


def go_on(page, touch=False):
    """Presses Next, Start or Finish."""
    turn = _shown(page, "data-turn")
    _press(page, "go_on", touch)
    if not _scripted(page):
        _moved_on(page, turn)


def skip(page):
    turn = _shown(page, "data-turn")
    _press(page, "skip_question")
    if not _scripted(page):
        _moved_on(page, turn)


def answer(page, store, right=True, touch=False):
    """Gives one answer, going on first if no question is open, and returns the question."""
    while phase_of(page) in ("ready", "closed"):
        go_on(page, touch)
    state = state_of(page, store)
    question = state.question
    if state.is_studying:
        _press(page, "go_on", touch)
    tried = [one.given for one in state.tries]
    tried += [[hint.strike] for hint in question.hints[: state.hints]]
    given = question.right_answer if right else wrong_answer(question, tried)
    if not _scripted(page):
        _enter(page, question, given, touch)
        _moved_on(page, state.turn)
    elif isinstance(given, str):
        assert not page.do("answer_text", turn=state.turn, text=given).refused
    else:
        assert not page.do("answer_numbers", turn=state.turn, numbers=list(given)).refused
    return question


def _enter(page, question, given, touch):
    if question.kind in TEXT_KINDS:
        page.locator(".answer-box input").fill(given)
        page.keyboard.press("Enter")
    elif question.kind in ("pick", "self"):
        _tap(page.locator(".option .pick").nth(given[0]), touch)
    elif question.kind == "split":
        for cut, gap in enumerate(page.locator(".gap input").all(), start=1):
            if gap.is_checked() != (cut in given) and (cut in given or len(given) > 1):
                _tap(gap, touch)
        _tap(page.locator(".snipper .primary"), touch)
    elif question.columns:
        for cell in page.locator("word-matrix .column button").all():
            is_wanted = int(cell.get_attribute("data-place")) in given
            if (cell.get_attribute("aria-pressed") == "true") != is_wanted:
                _tap(cell, touch)
        _tap(page.locator("word-matrix .check"), touch)
    else:
        placed = page.locator(".built .piece, .box .piece")
        while placed.count():
            _tap(placed.first, touch)
        for place, number in enumerate(given):
            piece = place if question.kind == "bins" else number
            _tap(page.locator(f".piece[value='{piece}']"), touch)
            if question.kind == "bins":
                _tap(page.locator(".drop").nth(number), touch)
        _tap(page.locator("tile-rack .check"), touch)


def finish(page, store, touch=False):
    """Answers rightly until the closing screen, or until the page moves on from the sitting."""
    asked = []
    while True:
        if phase_of(page) == "closed":
            go_on(page, touch)
        gone = "data-sitting" not in (page.html if _scripted(page) else page.content())
        if gone or phase_of(page) == "finished":
            return asked
        asked.append(answer(page, store, touch=touch))
