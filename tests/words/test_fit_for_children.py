"""Rude words are written in ROT13 here, to keep them out of plain sight."""

import pytest

from tests.words.rot13 import hidden
from trainer import words
from trainer.words import blocked, familiar, fitness, spelling


@pytest.mark.parametrize(
    "word",
    hidden(
        "shpxrq fuvggl ovgpurf nefrf jnaxre obyybpxf gjngf gbffref cvffrq penccl qnzarq qvpxf "
        "juberf fyhgf encrq frkl cbea snttbgf avttref cnxvf fcnfgvpf ergneqrq tlccrq obbovrf"
    ),
)
def test_rude_words_are_refused_and_never_echoed(word):
    assert not words.is_word(word)
    assert not words.is_reversible(word)
    assert not words.is_reversible(word[::-1])
    assert word not in words.same_sound("cat", word).reason
    assert spelling.intended(word[:-1] + "q") != word


@pytest.mark.parametrize(
    "text",
    hidden(
        "s h p x,s.h.p.x,fu1g,$uvg,n$$,s*px,s**x,shhhpx,o!gpu,p-h-a-g,sh px,cuhpx,SiPX,nffu0yr,"
        "qhzonff,o00of,lbh ner n gjng!,sh\u200bpx,fuïg,fuvg'f,oybj wbo",
        ",",
    ),
)
def test_disguises_are_seen_through(text):
    assert fitness.is_rude(text)
    assert not words.is_word(text)


def test_innocent_words_pass():
    innocent = (
        "class grape pot assess cockpit titter peacock therapist analysis canal button cucumber "
        "raccoon scrap shaggy salvaging smartwatch swanky spicy prickly homework hello fat a I "
        "colour centre realise travelling pyjamas maths mum lunchbox meerkat don’t x-ray café jeans"
    )
    assert [word for word in innocent.split() if not words.is_word(word)] == []


def test_innocent_text_is_not_rude():
    texts = ["the pen is red", "Class 3B", "Ana L", "Dickens", "Harshit", "c_t", "a**ss**ess", ""]
    assert [text for text in texts if fitness.is_rude(text)] == []


def test_names_and_abbreviations_are_refused():
    refused = "london Emma peter harry lego monday tv dvd mr etc approx km govt xiv b 42 zzz"
    assert [word for word in refused.split() if words.is_word(word)] == []


@pytest.mark.parametrize("word", ["digging", "foxes", "spark", "skid", "focus", "ship", "scuff"])
def test_a_clean_word_may_be_unfit_backwards(word):
    assert words.is_word(word)
    assert not words.is_reversible(word)


def test_nearly_all_childrens_words_can_be_reversed():
    known = familiar.known(2)
    assert sum(map(words.is_reversible, known)) > 0.96 * len(known)
    assert all(map(words.is_reversible, ("level", "jumping", "plastic", "-ing", "un-")))


def test_a_rude_sound_is_heard_inside_a_reading():
    assert fitness.sounds_rude(("B", "AH0", "SH", "IH1", "T", "OW0"))
    assert not fitness.sounds_rude(("B", "AH1", "T", "ER0"))


def test_the_list_is_stored_encoded():
    stored = blocked.PATH.read_bytes()
    assert blocked.encoded(blocked.decoded()).split() == stored.split()
    assert not any(word.encode() in stored for word in blocked.section("inside") if len(word) > 4)


@pytest.mark.parametrize(
    "text",
    hidden(
        "uryy,Oybbql!,ohzf,cbbcrq,crrvat,vqvbgf,pbpnvar,u3yy,o.h.z,o h z,cbbbbb,cbb-urnq,"
        "jung gur uryy,pbchyngvba,obyybk",
        ",",
    ),
)
def test_what_a_teacher_would_not_project_is_refused(text):
    assert fitness.is_rude(text)
    assert not words.is_word(text)


def test_a_mild_word_inside_another_is_harmless():
    innocent = "hello he'll shell bumper album butter butted pool shampoo peel blood screw oxymoron"
    assert [word for word in innocent.split() if not words.is_word(word)] == []
    texts = ["BUM-per", "HAP-pee", "**butt**er", "Winnie the Pooh", "/p/ /ee/ /l/"]
    assert [text for text in texts if fitness.is_rude(text)] == []


@pytest.mark.parametrize(
    "word", ["tubs", "sips", "recipe", "accident", "appearance", "tight", "craft", "deep", "racing"]
)
def test_a_rude_sound_is_heard_across_syllables_and_after_a_plural(word):
    assert not words.is_reversible(word)


@pytest.mark.parametrize("word", ["pig", "dog", "boy", "crab", "bean", "mug", "baking"])
def test_a_distant_likeness_does_not_cost_a_word(word):
    assert words.is_reversible(word)


@pytest.mark.parametrize("word", ["bell", "knob"])
def test_a_word_makes_nothing_rude_with_the_reason_round_it(word):
    for pair in ((word, "cat"), ("cat", word), (word, word)):
        assert not fitness.is_rude(words.same_sound(*pair, "end").reason.replace("**", ""))


def test_bold_type_picks_out_no_rude_word():
    assert words.same_sound("class", "grass", unit="rhyme").reason == (
        "**class** and **grass** rhyme."
    )
