"""Random tables and moves for the property test that every game must pass."""

from functools import cache
from pathlib import Path

from trainer.activities import backwords
from trainer.activities.backwords import GAME, race
from trainer.activities.backwords.flow import HANDLERS
from trainer.games.core import STRENGTHS, Move, Seat

TYPED = ["table", "xqzt", "", "🙂", "two words", "BACKWORDS", "<b>", 7]


def random_table(chance):
    count = chance.randint(3, 8)
    teams = chance.random() < 0.25
    seats = [
        Seat(
            members=chance.choice([1, 1, 1, 3]),
            computer=chance.choice([None, None, chance.choice(STRENGTHS)]),
            team=index % 2 if teams else None,
            handicap=chance.random() < 0.3,
        )
        for index in range(count)
    ]
    switches = ("clockwise", "show_letters", "one_screen", "everyone_answers", "spread_gifts")
    return seats, {
        "spaces": chance.choice([10, 14, 20]),
        "level": chance.choice(["easy", "hard"]),
        "first": chance.randrange(count),
        "guessing": chance.choice(["type", "pick", "call"]),
        "tap_only": chance.choice([False, False, True, [0]]),
        "timer_factor": chance.choice([0, 1, 1, 2]),
        "letters_on_request": chance.random() < 0.2,
        "guided": chance.random() < 0.1,
        **{name: chance.random() < 0.5 for name in switches},
    }


def random_move(state, chance):
    seats = range(len(state.seats))
    able = [seat for seat in seats if GAME.view(state, seat)["moves"]]
    if not able or chance.random() < 0.08:
        seat, kind = chance.randint(-1, len(seats)), chance.choice([*HANDLERS, "time_up", "fly"])
        nonsense = {
            key: chance.choice([None, -1, 1, "x", [0]]) for key in ("to", "option", "seats")
        }
        return Move(kind, seat, chance.choice([0, 0, 5]), nonsense)
    view = GAME.view(state, chance.choice(able))
    kind = chance.choice(view["moves"])
    member = view["exam"]["member"] if kind == "answer" else 0
    return Move(kind, view["seat"], member, _data(state, view, kind, chance))


def _data(state, view, kind, chance):
    if kind == "move":
        places = view["destinations"]
        return {"direction": (places[0] if chance.random() < 0.8 else places[-1])["direction"]}
    if kind in ("give", "choose_tester"):
        return {"to" if kind == "give" else "tester": chance.choice(view["choices"])}
    if kind == "guess":
        right = state.word_in(state.race).word
        return {"text": right if chance.random() < 0.6 else chance.choice(TYPED)}
    if kind in ("award", "rule_out"):
        racing = view["race"]["racing"]
        return {"seats": chance.sample(racing, min(len(racing), chance.choice([1, 1, 2])))}
    return {"option": chance.randrange(3), "correct": chance.random() < 0.7}


def all_cards(state):
    held = [card for hand in state.hands for card in hand]
    exams = [*held, *state.exam_deck, *state.easy_deck, *state.discards]
    words = [*state.word_deck, *([state.race.card] if state.race else [])]
    return sorted([*(f"exam {card}" for card in exams), *(f"word {card}" for card in words)])


def secrets(state, seat):
    hidden = {str(state.seed)} if state.seed > 9999 else set()
    hidden |= {word.word for word in state.decks.exams}
    hidden |= {word.word for card in state.word_deck[:3] for word in state.decks.words[card]}
    told = [str(event) for event in (*state.story, *state.events, state.reveal)]
    if state.race:
        word = state.word_in(state.race)
        hidden |= {word.word, word.spelling, word.respelling}
        told.append(word.clue)
        if seat == state.race.reader and not race.program_reads(state):
            told += [word.word, word.spelling, word.respelling]
        if state.phase == "guess" and race.sees_letters(state, seat):
            told += [word.spelling, word.respelling]
        if state.phase == "guess":
            told += word.phones
        if state.phase == "guess" and seat in state.race.guessers:
            told += word.options if race.way_to_guess(state, seat) == "pick" else ()
    if state.phase == "test":
        word = state.word_on(state.exam)
        hidden.add(word.respelling)
        told.append(word.word)
        if seat in (state.exam.seat, state.exam.tester):
            told += [word.spelling, word.respelling, *word.phones, str(state.exam.readings)]
    public = " ".join(told)
    return {text for text in hidden if text not in public and not _in_vocabulary(text)}


@cache
def _in_vocabulary(text):
    """A card may happen to bear a word that views use for something else, such as "red"."""
    return text in _engine_source()


@cache
def _engine_source():
    files = Path(backwords.__file__).parent.glob("*.py")
    return " ".join(file.read_text(encoding="utf-8") for file in files) + " null true false"
