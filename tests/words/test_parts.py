import re
import shutil
from random import Random

import pytest

from trainer import words
from trainer.curriculum.root_checks import check_root_file, is_root_file
from trainer.errors import Refusal
from trainer.paths import CURRICULA
from trainer.words import familiar, lexicon
from trainer.words.affix_list import affixes
from trainer.words.affix_spelling import CHANGES
from trainer.words.parting import take_apart
from trainer.words.root_list import FOLDER, find_root, members, reviewed_splits, roots, rows
from trainer.words.word_sums import changes

SUMS = """uniting=unite+ing severed=sever+ed singed=singe+ed
    unhelpfulness=un+help+ful+ness hoping=hope+ing hopping=hop+ing unhappiest=un+happy+est
    knives=knife+es lying=lie+ing gently=gentle+ly buses=bus+es addition=add+ition
    photograph=photo+graph construction=con+struct+ion inspect=in+spect biology=bio+logy
    telephone=tele+phone deconstructed=de+con+struct+ed unpredictable=un+pre+dict+able
    circumscribe=circum+scribe hydrosphere=hydro+sphere ecosystem=eco+system saxophone=saxo+phone
    geographical=geo+graph+ic+al modernise=modern+ise modernize=modern+ize robbery=rob+ery
    football=foot+ball goalkeepers=goal+keep+er+s re-enter=re+enter carpets=carpet+s
    politician=politic+ian ashamed=a+shame+ed definition=de+fine+ition ascend=a+scend"""
WHOLE = """uncle mother corner carpet island relish button pumpkin legend portion divide terrible
    person demon limit president went children thomas don't zorblat x attain recover livelihood"""


@pytest.mark.parametrize("case", SUMS.split())
def test_a_word_is_taken_fully_apart(case):
    word, _, parts = case.partition("=")
    assert words.parts(word) == parts.split("+")


def test_a_word_that_only_looks_built_has_no_false_part():
    split = {word: words.parts(word) for word in WHOLE.split() if words.parts(word) != [word]}
    assert split == {"president": ["preside", "ent"]}


def test_capitals_spaces_and_punctuation_are_ignored():
    assert words.parts(" Unhelpful! ") == ["un", "help", "ful"]


@pytest.mark.parametrize("text", ["", " ", "two words", "b4", "a" * 46, None, 7])
def test_what_is_not_one_word_is_refused(text):
    with pytest.raises(Refusal, match="one word"):
        words.parts(text)


def test_no_run_of_affixes_breaks_it():
    chance = Random(1)
    pieces = [one.letters for one in affixes().values()] + list(roots()) + ["-", "e", "y"]
    for _ in range(500):
        word = "a" + "".join(chance.choices(pieces, k=chance.randint(1, 6))) + "s"
        assert all(part.text for part in take_apart(word))


def test_each_part_has_its_kind_meaning_and_change():
    prefix, root, suffix = take_apart("invisible")
    assert (prefix.meaning, root.kind, root.meaning, suffix.kind) == (
        "not",
        "root",
        "see",
        "suffix",
    )
    assert "into" in take_apart("import")[0].meaning
    assert [part.change for part in take_apart("unhappily")] == ["", "", "y_to_i"]


def test_a_meaning_that_may_be_wrong_is_left_out():
    assert take_apart("inscribed")[0].meaning != "not"
    assert take_apart("inflammable")[0].meaning == take_apart("inhale")[0].meaning == ""
    assert take_apart("missing")[0].kind == take_apart("grandson")[1].kind == "base"


@pytest.mark.parametrize(
    ("word", "place"), [("misunderstand", 1), ("deserved", 0), ("arrival", -1), ("hidden", -1)]
)
def test_an_affix_in_another_sense_has_no_meaning(word, place):
    part = take_apart(word)[place]
    assert part.kind in ("prefix", "suffix") and not part.meaning


def test_a_word_that_is_spelt_like_an_affix_is_still_a_word():
    assert take_apart("anteater")[0].kind == take_apart("upon")[1].kind == "base"
    assert take_apart("antidote")[1].kind == "root"


def test_no_made_up_word_is_split():
    lines = (CURRICULA / "spelling" / "made_up_words.csv").read_text("utf-8").splitlines()[1:]
    assert lines and not [line for line in lines if len(take_apart(line.split(",")[0])) > 1]


def test_a_plainly_built_word_has_a_sound_but_a_slip_has_none():
    for word, base in (("unhelpfulness", "unhelpful"), ("unsquashed", "squashed")):
        assert not lexicon.is_listed(word)
        assert " ".join(lexicon.pronunciations(base)[0]) in " ".join(
            lexicon.pronunciations(word)[0]
        )
    assert not any(map(lexicon.pronunciations, ("happyness", "carefuly", "unamed", "unoticed")))


def test_the_parts_of_every_familiar_word_spell_it_or_say_that_they_do_not():
    for word in familiar.known():
        parts = take_apart(word)
        made = [part.change for part in parts]
        assert set(made) <= {"", *CHANGES}
        assert changes(word, [part.text for part in parts]) or "other" in made, word
        assert any(part.kind in ("root", "base") for part in parts), word


def _has(word, affix):
    edge = take_apart(word)[0 if affix.is_prefix else -1]
    if affix.is_prefix:
        return edge.kind != "base" and edge.text == affix.letters  # auto is listed as a root too
    alike = edge.text.endswith(affix.letters) or affix.letters.endswith(edge.text)  # -ation, -ion
    return edge.kind == "suffix" and alike


def test_it_agrees_with_the_affix_drills():
    for affix in affixes().values():
        for example in affix.examples:
            stays_whole = example.change == "other" and words.parts(example.word) == [example.word]
            assert _has(example.word, affix) or stays_whole, example.word
        assert not [word for word in affix.false_friends if _has(word, affix)]


def test_a_family_word_keeps_its_parts_inside_a_longer_word():
    for row in rows("families.csv"):
        word, parts = row["word"], re.sub(r"\(\w+\)", "", row["parts"]).split("+")
        assert words.parts(word) == parts
        if word.endswith(("t", "n", "r")) and words.is_word(word + "s"):
            assert words.parts(word + "s") == [*parts, "s"]


def test_no_reviewed_split_is_hidden_by_a_family_word():
    assert not set(reviewed_splits()) & set(members())


def test_every_root_has_a_family_and_spellings_of_its_own():
    listed = rows("roots.csv") + rows("more_roots.csv")
    spellings = [text for row in listed for text in (row["root"], *row["spellings"].split())]
    assert len(spellings) == len(set(spellings))
    assert len(roots()) >= 100 and min(len(root.family) for root in roots().values()) >= 5
    assert find_root(" Script ").name == "scrib" and find_root("zoo") is None


@pytest.mark.parametrize(
    ("name", "line", "fault"),
    [
        ("families.csv", "deport,port,de+port,3,yes,to send away", "already on line"),
        ("families.csv", "comport,port,con+port,3,yes,to behave", "does not make"),
        ("families.csv", "comport,form,com+port,3,yes,to behave", "No part"),
        ("families.csv", "purport,port,pur+port,3,yes,to claim", "“pur” is not a word"),
        ("families.csv", "comport,port,com+port,9,yes,to behave", "level"),
        ("roots.csv", "zo,,French,animal,3", "origin"),
        ("affixes.csv", "ule,,,small", "Write a prefix"),
    ],
)
def test_a_faulty_line_is_found(tmp_path, name, line, fault):
    path = shutil.copytree(FOLDER, tmp_path / "roots") / name
    path.write_text(path.read_text("utf-8") + line + "\n", "utf-8")
    (found,) = check_root_file(path)
    assert fault in str(found)


def test_a_teachers_deck_called_roots_is_not_taken_for_the_list(tmp_path):
    (tmp_path / "roots.csv").write_text("word\nconstruct\n")
    assert is_root_file(FOLDER / "roots.csv") and not is_root_file(tmp_path / "roots.csv")
