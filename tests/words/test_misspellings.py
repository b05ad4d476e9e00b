import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer import words
from trainer.words import familiar, fitness
from trainer.words.spelling import (
    Understanding,
    intended,
    is_misspelling_of,
    normalise,
    understand,
)


def pairs(text):
    return pytest.mark.parametrize(("typed", "word"), [pair.split("=") for pair in text.split()])


PLAIN = (
    "fone=phone skool=school becos=because freind=friend jiraf=giraffe enuf=enough "
    "choclate=chocolate runing=running jumpt=jumped dont=don't wos=was treshure=treasure "
    "geting=getting comeing=coming bulet=bullet "
)
IN_DOUBT = (
    "coud=could nife=knife bote=boat sizzers=scissors sed=said thay=they wach=watch foto=photo "
    "iland=island appel=apple "
)


@pairs(PLAIN)
def test_a_plain_misspelling_is_settled_without_asking(typed, word):
    assert understand(typed) == Understanding(word)
    assert intended(typed) == word


@pairs("fone=phone nife=knife bote=boat sed=said thay=they wach=watch foto=photo iland=island")
def test_same_sound_cannot_ask_so_takes_the_word_that_the_letters_say(typed, word):
    assert words.same_sound("cat", typed).spelling == word


@pairs(PLAIN + IN_DOUBT)
def test_the_meant_word_is_suggested_first(typed, word):
    assert words.suggest(typed)[0] == word


@pairs(
    "jup=jump gound=ground sistr=sister gril=girl dall=ball goob=good chruck=truck jragin=dragon "
    "wadr=water birfday=birthday farst=fast oshin=ocean osum=awesome wun=one thum=thumb "
    "runned=ran goed=went catched=caught mouses=mice childs=children gooder=better "
    "thats=that's theres=there's youre=you're"
)
def test_each_way_that_children_spell_is_known(typed, word):
    assert word in words.suggest(typed)


@pytest.mark.parametrize("typed", ["wat", "ther", "wer", "stor", "bik", "goed", "runned"])
def test_a_spelling_that_could_be_several_words_is_asked_about(typed):
    word, choices = understand(typed)
    assert not word
    assert 2 <= len(choices) <= 3
    assert intended(typed) is None


@pytest.mark.parametrize(
    "text", ["", " ", "7", "xqzt", "asdfgh", "zzzz", "jjjjjj", "two words", "<b>", "a" * 100_000]
)
def test_nonsense_has_no_suggestions(text):
    assert words.suggest(text) == []
    assert understand(text) == Understanding()


def test_only_text_can_be_a_spelling():
    with pytest.raises(TypeError, match="text"):
        words.suggest(None)


def test_a_real_word_comes_first_and_then_what_it_may_be_a_slip_for():
    assert words.suggest(" Their! ")[:2] == ["their", "there"]
    assert words.suggest("a") == ["a"]


@given(st.text("abcdefghiklmnoprstuwy'- É", max_size=9))
def test_whatever_is_typed_gives_at_most_three_different_real_words(text):
    suggested, (word, choices) = words.suggest(text), understand(text, names=False)
    assert not (word and choices)
    for offered in (suggested, choices):
        assert len(set(offered)) == len(offered) <= 3
        assert all(map(words.is_word, offered))


@pytest.mark.parametrize("text", ["cat", "colour", "London"])
def test_words_and_names_are_not_misspellings(text):
    assert understand(text) == Understanding(text.lower())
    assert intended(text) is None


def test_a_rightly_spelt_word_is_not_asked_about_because_it_is_hard():
    hard = "gnome psalm phlegm gnu wry czar whey awl ode ire asp nib cob quay yew thyme cola"
    plurals = [word + "s" for word in familiar.known(1)[::9] if fitness.is_word(word + "s")]
    assert [word for word in [*hard.split(), *plurals] if understand(word).word != word] == []


@pairs("wen=went yow=you")
def test_an_obscure_word_is_asked_about_if_a_common_one_would_be_marked_otherwise(typed, word):
    assert {typed, word} <= set(understand(typed).choices)


def test_a_word_that_is_not_allowed_is_not_offered_and_settles_no_other():
    assert understand("fone", allowed=lambda word: word != "phone").word == ""
    first, *rest = understand("wat").choices
    choices = understand("wat", allowed=lambda word: word != first).choices
    assert list(choices[:2]) == rest
    assert len(choices) == 3


@pytest.mark.parametrize(("accent", "word"), [("us", "favorite"), ("uk", "favourite")])
def test_the_spelling_taught_is_the_accents(accent, word):
    assert understand("favrit", accent=accent) == Understanding(word)
    assert understand("chek", accent=accent).choices[0] == "check"


@pairs(PLAIN + IN_DOUBT + "thum=thumb tabel=table rane=rain tigr=tiger elepant=elephant")
def test_a_word_spelt_by_ear_stands_for_it(typed, word):
    assert is_misspelling_of(typed, word)


@pairs(
    "house=horse cat=cat dgo=cat lat=late smil=smile mistak=mistake stope=stop stup=stop "
    "gren=green robbit=rabbit jup=jump"
)
def test_a_spelling_that_says_something_else_does_not(typed, word):
    assert not is_misspelling_of(typed, word)


@pytest.mark.parametrize(
    ("typed", "plain"), [(" Don’t! ", "don't"), ("CAFÉ", "cafe"), ("ｃａ\u200bt", "cat")]
)
def test_typing_is_made_plain(typed, plain):
    assert normalise(typed) == plain
