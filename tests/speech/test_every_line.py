"""What must hold of every line that a template, a drill or a game's judge hands to the voice."""

import re

import pytest

from scripts import spoken_lines
from trainer.curriculum import plans
from trainer.speech import fixed, script
from trainer.speech.clips import Utterance
from trainer.words import fitness, lexicon

TWO_LETTER_WORDS = (
    "am an as at ax be by do go he hi if in is it me my no of oh on or ox so to up us we"
)
OUR_OWN_WORDS = ("backwords", "reversity", "whew")


@pytest.fixture(scope="module")
def lines():
    """Two rounds deal every form at every level in both accents."""
    return list(spoken_lines.lines(rounds=2))


def texts(said):
    return [piece.content for piece in script.pieces(said) if piece.kind == "text"]


def left_to_guess(text):
    """Whatever in this plain text a voice could only guess at."""
    odd = []
    for token in re.findall(r"[^ ,.!?]+", text):
        word = token.lower()
        if len(word) <= 2:
            is_plain = token in ("a", "A", "I") or word in TWO_LETTER_WORDS.split()
        else:
            is_known = word in OUR_OWN_WORDS or all(map(lexicon.pronunciations, word.split("-")))
            is_plain = is_known and re.fullmatch("[A-Za-z][a-z']+(-[a-z']+)*", token)
        odd += [token] * (not is_plain and not token.isdecimal())
    return odd + re.findall(r"\b(?:the|letter) a\b", text)


@pytest.mark.parametrize(
    "text", ["/f/", "-est", "un-", "the a", "y", "gni", "guh-NIP", "TAK", "es"]
)
def test_the_check_knows_what_a_voice_would_guess_at(text):
    assert left_to_guess(f"Now say {text} again.")


def test_no_sound_affix_letter_or_respelling_is_left_for_the_voice_to_guess(lines):
    spoken = {line.said for line in lines}
    odd = {said.content for said in spoken if any(map(left_to_guess, texts(said)))}
    assert len(spoken) > 2000
    assert not odd


def test_nor_in_what_a_plan_puts_on_the_projector():
    pages = [page for unit in plans.units() for page in unit.script]
    shown = [one for page in pages for one in page.show[len(page.reversed_words) :]]
    assert shown
    for one in shown:
        if not lexicon.pronunciations(one.replace("*", "")):
            assert not any(map(left_to_guess, texts(Utterance("text", one)))), one


def test_no_piece_of_text_is_rude_by_itself(lines):
    pieces = {piece for line in lines for piece in script.pieces(line.said)}
    rude = [one for one in pieces if one.kind == "text" and fitness.is_rude(one.content)]
    assert not rude


def test_every_fixed_instruction_is_on_the_list_to_record(lines):
    listed = {piece.content for piece in fixed.pieces("us") if piece.kind == "text"}
    missing = {text for line in lines if line.is_fixed for text in texts(line.said)} - listed
    assert not missing, "Run `python -m scripts.instructions`, and then record the new lines."


@pytest.mark.parametrize("accent", ["us", "uk"])
def test_the_sounds_letters_and_affixes_of_every_line_are_on_it_too(lines, accent):
    listed = set(fixed.pieces(accent))
    for line in (line for line in lines if line.said.accent == accent):
        named = re.findall(
            r"/\w+/|\*\*[a-z]\*\*|\*\*-[a-z]+\*\*|\*\*[a-z]+-\*\*", line.said.content
        )
        for one in named:
            said = Utterance("text", one, accent, line.said.about)
            assert listed.issuperset(script.pieces(said)), line


def test_a_listed_line_is_one_piece_as_it_stands():
    for text in fixed.instructions():
        assert [one.rstrip(".") for one in texts(Utterance("text", text))] == [text.rstrip(".")]
