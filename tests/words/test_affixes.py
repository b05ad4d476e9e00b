import pytest

from trainer import words
from trainer.errors import Refusal
from trainer.words import affix_rules
from trainer.words.affix_list import other_senses
from trainer.words.affixes import (
    CHANGES,
    Parts,
    affixes,
    analyse,
    from_backwards,
    has_affix,
    has_usual_sense,
    join,
)

# Children's English has fewer than twenty clear words with each of these.
SCARCE = "il- ir- auto- mid- trans- co- micro- multi-".split()  # noqa: SIM905


def cases(text):
    return [tuple(case.split()) for case in text.split(",")]


@pytest.fixture
def rules_alone(monkeypatch):
    monkeypatch.setattr(affix_rules, "rulings", dict)
    affix_rules.find_base.cache_clear()
    yield
    affix_rules.find_base.cache_clear()


def test_there_are_twenty_prefixes_and_twenty_five_suffixes():
    prefixes = sum(affix.is_prefix for affix in affixes().values())
    assert prefixes >= 20
    assert len(affixes()) - prefixes >= 25


def test_an_affix_has_twenty_examples_unless_english_has_too_few():
    assert {name for name, affix in affixes().items() if len(affix.examples) < 20} == set(SCARCE)
    assert all(len(affixes()[name].examples) >= 5 for name in SCARCE)


def test_every_example_has_its_affix_and_is_rebuilt_from_its_parts():
    for affix in affixes().values():
        for example in affix.examples:
            assert has_affix(example.word, affix.name), example
            assert join(example.base, affix.name) == example.word
            assert example.change in ("", *CHANGES)
            assert words.is_word(example.word) and words.is_word(example.base), example


def test_every_false_friend_is_a_fit_word_without_its_affix():
    for affix in affixes().values():
        for word in affix.false_friends:
            assert words.is_word(word) and not has_affix(word, affix.name), (word, affix.name)
    assert "king" in affixes()["-ing"].false_friends
    assert "uncle" in affixes()["un-"].false_friends
    assert "corner" in affixes()["-er"].false_friends


def test_every_affix_can_be_said_backwards():
    for affix in affixes().values():
        back = words.backwards(affix.letters)
        assert back.spelling == affix.backwards and back.phones


@pytest.mark.parametrize(
    ("letters", "name"), cases("gni -ing, luf -ful, lluf -ful, SSEL -less, nu un-")
)
def test_backwards_letters_name_their_affix(letters, name):
    assert from_backwards(letters).name == name


def test_forward_letters_name_no_affix():
    assert from_backwards("ing") is None


@pytest.mark.parametrize(
    ("word", "affix", "base"),
    cases("""wading -ing wade, scrapping -ing scrap, scraping -ing scrape, lying -ing lie,
        going -ing go, singing -ing sing, panicked -ed panic, agreed -ed agree, spied -ed spy,
        muddier -er muddy, villager -er village, goalkeeper -er goalkeep, thinnest -est thin,
        torches -es torch, calves -es calf, cookies -s cookie, humbly -ly humble,
        magically -ly magical, pitiful -ful pity, hidden -en hide,
        unbreakable -able unbreak,
        persuasion -ion persuade, teased -ed tease, breathing -ing breathe,
        shopper -er shop,
        unzipped un- zipped, reheated re- heated"""),
)
def test_rules_find_the_base_of_a_word_in_no_list(rules_alone, word, affix, base):
    assert (affix, base) in [(parts.affix, parts.base) for parts in analyse(word)]


@pytest.mark.parametrize(
    ("word", "affix"),
    cases("""sting -ing, thing -ing, heed -ed, naked -ed, finger -er, honest -est, reply -ly,
        kindness -s, chess -s, quickly -y, reached re-, resting re-, underline un-, indeed in-,
        cement -ment, engineer -er, endurance en-, caves -es,
        ing -ing, un un-, jumping -ed, zzqing -ing"""),
)
def test_rules_refuse_letters_that_only_look_like_the_affix(rules_alone, word, affix):
    assert not has_affix(word, affix)


@pytest.mark.parametrize(
    ("word", "affix"),
    cases("banner -er, evening -ing, news -s, pretending pre-, disasters dis-, corners -er"),
)
def test_a_false_friend_stays_false_when_inflected(word, affix):
    assert not has_affix(word, affix)


@pytest.mark.parametrize(
    ("word", "affix"),
    cases("""carelessly -less, helpers -er, boxes -s, invention -tion, decision -sion,
        invitation -ion, furious -ious, Jumping –ING, jumping ing, re-enter re-"""),
)
def test_an_affix_is_found_however_it_is_named_and_under_others(word, affix):
    assert has_affix(word, affix)


@pytest.mark.parametrize(
    ("word", "affix"),
    cases("""visible -ible, invisible -ible, enormous -ous, enormously -ous, tremendous -ous,
        incredible -ible, curious -ious, illusion -sion, clarity -ity, pedal -al, dentist -ist"""),
)
def test_a_suffix_on_a_root_that_is_no_word_counts_but_is_not_taken_off(word, affix):
    assert has_affix(word, affix)
    assert affix not in [parts.affix for parts in analyse(word)]


@pytest.mark.parametrize(
    ("word", "affix"),
    cases("""bible -ible, foible -ible, table -able, syllable -able, onion -ion, scorpion -ion,
        city -ity, petal -al, beehive -ive, wrist -ist, fence -ence, zzqous -ous"""),
)
def test_letters_that_only_look_like_a_latin_suffix_do_not(word, affix):
    assert not has_affix(word, affix)


@pytest.mark.parametrize(
    ("word", "affix"),
    cases("""pedal -al, animal -al, insect in-, infant in-, music -ic, horror -or, number -er,
        nation -ation, distant dis-, interest inter-, baby -y, million -ion, during -ing"""),
)
def test_a_word_that_could_be_said_to_hold_the_affix_is_not_taught_as_a_fake(word, affix):
    assert word not in affixes()[affix].false_friends


@pytest.mark.parametrize(
    ("word", "affix", "is_usual"),
    cases("""painting -ing no, building -ing no, amazing -ing no, jumps -s no, friendly -ly no,
        bakery -y no, arrival -al no, hidden -en no, recover re- no, horrible -ible no,
        jumping -ing yes, skipping -ing yes, tigers -s yes, calmly -ly yes, bumpy -y yes"""),
)
def test_an_affix_does_not_always_mean_what_is_taught(word, affix, is_usual):
    (base,) = (parts.base for parts in analyse(word) if parts.affix == affix)
    assert has_usual_sense(word, affix, base) == (is_usual == "yes")


def test_every_word_listed_in_another_sense_has_its_affix():
    assert [(word, affix) for affix, word in other_senses() if not has_affix(word, affix)] == []


@pytest.mark.parametrize("word", ["", " ", "123", "🙂ing", "two wordsing", "un" * 5000 + "ing"])
def test_what_is_no_word_has_no_affix(word):
    assert not has_affix(word, "-ing")
    assert analyse(word) == ()


@pytest.mark.parametrize("affix", ["", "-", "-ing-", "i-ng", "en"])
def test_an_affix_with_no_clear_side_is_refused(affix):
    with pytest.raises(Refusal, match="hyphen"):
        has_affix("wooden", affix)


def test_analysis_gives_both_edges_and_the_spelling_change():
    assert set(analyse("unhappily")) == {
        Parts("un-", "happily", ""),
        Parts("-ly", "unhappy", "y_to_i"),
    }


@pytest.mark.parametrize(
    ("base", "affix", "word"),
    cases("""tape -ing taping, tap -ing tapping, see -ing seeing, die -ing dying, fix -ed fixed,
        stay -ed stayed, copy -ing copying, copy -ed copied, regret -ed regretted,
        open -ed opened, quit -ing quitting, church -s churches, knife -s knives, roof -s roofs,
        puppy -s puppies, noble -ly nobly, pale -ly palely, basic -ly basically,
        manage -able manageable, picnic -ing picnicking, fire -y fiery, old -est oldest,
        look -er looker, spell mis- misspell"""),
)
def test_joining_makes_the_spelling_change(base, affix, word):
    assert join(base, affix) == word
