"""Scripted pupils at their drills."""

import html
import json
import random
import re
import statistics
import time

from classroom.meter import all_at_once

DRILLS = ("sounds", "affixes", "reversal")
_CONTROL = re.compile(r'data-do="(\w+)"(?: data-args="([^"]*)")?([^>]*)>')


def _controls(page):
    # A parser would cost more than the server does, and they share the machine.
    found = _CONTROL.findall(page.html)
    return [(name, arguments) for name, arguments, rest in found if "disabled" not in rest]


def answer(page, chance):
    """Gives one answer, by guessing, and returns the seconds until its feedback."""
    page.frames.clear()
    page.messages.clear()
    for _ in range(50):
        controls = _controls(page)
        picks = [one for one in controls if one[0] == "answer_numbers" and "numbers" in one[1]]
        moves = picks or [one for one in controls if one[0] == "answer_text"]
        name, encoded = chance.choice(moves) if moves else _way_onward(controls, chance)
        arguments = json.loads(html.unescape(encoded) or "{}")
        if name == "answer_text":
            arguments["text"] = chance.choice(("fish", "sun", "jumping", "cake", "river"))
        began = time.monotonic()
        refused = page.do(name, **arguments).refused
        if moves and not refused:
            return time.monotonic() - began
    raise RuntimeError(f"no way to answer: {page.text}")


def _way_onward(controls, chance):
    for name in ("go_on", "skip_question"):
        if found := next((one for one in controls if one[0] == name), None):
            return found
    if any(name == "open_drill" for name, _ in controls):
        return "open_drill", json.dumps({"drill": chance.choice(DRILLS)})
    return "go_home", ""


def feedback_p95(pages, seconds, *, every):
    """In milliseconds, while each pupil answers about once in `every` seconds."""
    end = time.monotonic() + seconds

    def think_and_answer(number):
        chance, timed = random.Random(number), []
        time.sleep(chance.uniform(0, every))
        while time.monotonic() < end:
            timed.append(answer(pages[number - 1], chance))
            time.sleep(min(chance.uniform(0.5, 1.5) * every, max(end - time.monotonic(), 0)))
        return timed

    return p95([one * 1000 for each in all_at_once(think_and_answer, len(pages)) for one in each])


def p95(values):
    return statistics.quantiles(values, n=20)[-1]
