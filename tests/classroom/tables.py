"""Playing WHEW! at a classroom's first table."""

from tests.classroom.pages import press
from tests.whew.player import right_words
from trainer.drills import judges


def write(room, text=None, right=True):
    view = room.table().view(None)
    card = view["card"]
    used = room.table().match.state.round.used
    wrong = (
        w
        for w in ("umbrella", "zoo")
        if not judges.match_sound(card["word"], card["edge"], w).correct
    )
    text = text or (next(w for w in right_words(card) if w not in used) if right else next(wrong))
    press(room.page_at(view["holder"]), selector="[data-move=word]", text=text)
    return text


def holder(room):
    return room.table().view(None)["holder"]
