"""Events, as sentences. They are in the past tense, so that a name or "You" fits either way."""

from collections.abc import Mapping, Sequence

from trainer.games.core import Json

FACES = {"exam": "EXAM", "backwords": "BACKWORDS"}
SENTENCES = {
    "arrived": "{who} reached the University of Reversity!",
    "bumped": "{who} landed on {whom} and handed over an EXAM card.",
    "gifted": "{who} landed on yellow and gave {whom} an EXAM card from the deck.",
    "shed": "{who} gave {whom} an EXAM card.",
    "took": "{who} took an EXAM card.",
    "no_cards": "There were no EXAM cards left to draw.",
    "letters": "The letters will be shown from now on.",
    "tester": "{who} picked {whom} as tester.",
    "passed": "{who} said “{word}” backwards.",
    "called_off": "That was a long game! It ended on the standings.",
    "right": "That’s it!",
    "wrong": "Not that one. The word starts where the backwards one ends.",
    "named_palindrome": "So close! It is the same both ways, so call BACKWORDS!",
    "false_call": "This word is not the same both ways. Sit this one out.",
    "gave_up": "You passed on this word.",
    "misread": "Not quite. Start from the last letter.",
    "skipped": "That card went to the back.",
}


def narrate(view: Json, names: Mapping[int, str]) -> list[str]:
    return [sentence(event, names) for event in view["events"]]


def sentence(event: Json, names: Mapping[int, str]) -> str:
    text = _sentence(event, names)
    return "You" + text[3:] if text.startswith("you ") else text


def _sentence(event: Json, names: Mapping[int, str]) -> str:
    def name(seat: int | None) -> str:
        return "The computer" if seat is None else names.get(seat, f"Seat {seat + 1}")

    kind, who = event["kind"], name(event.get("seat"))
    several = listed([name(seat) for seat in event.get("seats", ())])
    match kind:
        case "rolled":
            return f"{who} rolled {event['number']} and {FACES.get(event['face'], event['face'])}."
        case "moved" if event["by"] == 0:
            return f"{who} stayed on Start."
        case "moved":
            return f"{who} hopped {'forward' if event['by'] > 0 else 'back'} {abs(event['by'])}."
        case "presented":
            return f"{who} read a word backwards. The clue: {event['clue'].rstrip('.')}."
        case "revealed":
            return _revealed(event, several)
        case "began":
            return f"{who} began a test of {count_cards(event['cards'])}."
        case "tested":
            return f"{who} finished the test with {count_cards(event['left'])} left."
        case "won":
            return f"{several} won!"
    return SENTENCES[kind].format(who=who, whom=name(event.get("to")), **event)


def _revealed(event: Json, who: str) -> str:
    word = f"“{event['word']}”" + (", the same both ways" if event["palindrome"] else "")
    if not event["seats"]:
        return f"The word was {word}. Nobody moved."
    if len(event["seats"]) > 1:
        return f"{who} tied on {word}."
    return f"{who} called BACKWORDS on {word}!" if event["palindrome"] else f"{who} got {word}!"


def count_cards(count: int) -> str:
    return f"{count or 'no'} EXAM card{'' if count == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
