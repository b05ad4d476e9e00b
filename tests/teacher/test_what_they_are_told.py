from random import Random

import pytest

from trainer.activities.backwords import cards as backwords_cards
from trainer.activities.whew import cards as whew_cards
from trainer.curriculum import plans
from trainer.curriculum.decks import Entry
from trainer.curriculum.own_words import PLACES, work_out
from trainer.drills.catalogue import DRILLS, make_question
from trainer.drills.forms import Learner, QuestionRequest
from trainer.ui.teacher import plan_faults
from trainer.words.spelling import normalise

AWKWARD = (
    "unkind,nation,ice cream,well-known,don't,zorblat,becuase,gossip,rouge,naïve,ox,level,"
    "antidisestablishmentarianism,mp3"
)


def where_it_comes_up(entry):
    word, request = normalise(entry.word), QuestionRequest(entries=[entry])
    found = {
        drill: any(
            make_question(drill, Learner(level=1 + seed % 5), Random(seed), request).word == word
            for seed in range(10)
        )
        for drill in DRILLS
    }
    found["whew"] = any(word in card["words"] for card in whew_cards.cards_for({}, [entry])["own"])
    found["backwords"] = backwords_cards.cards_for({}, [entry])["own_cards"]
    return {place for place, there in found.items() if there}


ENTRIES = [
    *map(Entry, AWKWARD.split(",")),
    Entry("zorblat", phones=("Z", "AO1", "R", "B", "L", "AE0", "T")),
    Entry("ice cream", phones=("AY1", "S", "K", "R", "IY2", "M")),
]


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.word)
def test_a_word_comes_up_just_where_the_words_tab_says(entry):
    worked = work_out(entry)
    assert worked.places == where_it_comes_up(entry)
    assert worked.limits or worked.places >= set(PLACES) - {"affixes"}


def test_the_teacher_sees_the_faults_in_her_own_plans(tmp_path, monkeypatch):
    monkeypatch.setenv("TRAINER_DATA", str(tmp_path))
    assert plan_faults.warnings() == []
    plans.own_folder().mkdir()
    (plans.own_folder() / "R&D.toml").write_text('title = "Mine"\ngoal = ', encoding="utf-8")
    (warning,) = plan_faults.warnings()
    assert "1 lesson plan of yours" in warning.value
    assert "R&amp;D.toml</bdi>, line 2" in warning.value
