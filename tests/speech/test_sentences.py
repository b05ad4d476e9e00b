"""A sentence is said as its writer means it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.quick import examples
from trainer.speech import fixed, script, word_parts
from trainer.speech.clips import Utterance
from trainer.words import familiar, lexicon, reading


def heard(content, accent="us", about="", kind="text"):
    """[Phones], <pure sounds> and plain text, with a bar between pieces."""
    shown = {"text": "{}", "phones": "[{}]", "pure": "<{}>"}
    said = script.pieces(Utterance(kind, content, accent, about))
    return "|".join(shown[piece.kind].format(piece.content) for piece in said)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("What does **-est** mean?", "What does|[IH0 S T]|mean?"),
        ("Use -ly, -y or un-.", "[Y UW1 Z]|[L IY0]|[IY0]|or|[AH0 N]"),
        ("Cover up **ing**.", "Cover up|[IH0 NG]"),
        ("Add -tion.", "Add|[SH AH0 N]"),
        ("im + mature", "[IH0 M]|plus|[M AH0 CH UH1 R]"),
        ("**un-** + able", "[AH0 N]|plus|[EY1 B AH0 L]"),
        ("wash + able", "[W AA1 SH]|plus|[AH0 B AH0 L]"),
        ("jump + **-ed** makes jumped.", "[JH AH1 M P]|plus|<T>|makes|[JH AH1 M P T]"),
        ("Is it -or or -er?", "Is it|[OW1]|[AA1 R]|or|[IY1]|[AA1 R]"),
        ("Read the letters **gni**.", "Read the letters|[JH IY1]|[EH1 N]|[AY1]"),
        ("That would be spelt **bus**.", "That would be spelt|[B IY1]|[Y UW1]|[EH1 S]"),
        ("The letters **er** make **re-**.", "The letters|[IY1]|[AA1 R]|make|[R IY0]"),
        ("It starts **he…** here.", "It starts|[EY1 CH]|[IY1]|here."),
        ("Add a k after the c.", "Add a|[K EY1]|after the|[S IY1]"),
        ("I need a word with **a**.", "I need a word with|[EY1]"),
        ("Put the a first.", "Put the|[EY1]|first."),
        ("Drop the le.", "Drop the|[EH1 L]|[IY1]"),
        ("You wrote **rane**.", "You wrote|[AA1 R]|[EY1]|[EH1 N]|[IY1]"),
        (
            "You spelt the ending **full**, but it is **ful**.",
            "You spelt the ending|[EH1 F]|[Y UW1]|[EH1 L]|[EH1 L]|"
            "but it is|[EH1 F]|[Y UW1]|[EH1 L]",
        ),
        ("**ph**one begins with /f/.", "[F OW1 N]|begins with|<F>"),
        ("It has /st/, /shr/ and /ky/.", "It has|<S>|<T>|<SH>|<R>|and|<K>|<Y>"),
        ("It ends /at/, /ight/ or /ar/.", "It ends|[AE1 T]|[AY1 T]|or|<AA R>"),
        ("/o/ /ah/ /u/ /uh/", "<AA>|<AH_BROAD>|<AH>|<AH0>"),
        ("**th**em begins with /th/.", "[DH EH1 M]|begins with|<DH>"),
        ("a buzzing /th/, a quiet /th/", "a buzzing|<DH>|a quiet|<TH>"),
        ("Say it: **guh-NIP**", "Say it|[G AH0 N IH1 P]"),
        ("Which one **begins** like it?", "Which one begins like it?"),
        ("Press PASS.  Take an EXAM\tcard!", "Press pass.|Take an exam card!"),
        ("You got 7 of 10.", "You got|7|of|10"),
        ("Mr. Patel’s T-shirt is well-known", "Mr Patel's T-shirt is well-known."),
        ("Yes and/or no, 1/2 of 1066.", "Yes and or no, 1/2 of 1066."),
    ],
)
def test_each_part_is_said_as_what_it_is(text, said):
    assert heard(text) == said


def test_letters_and_words_follow_the_accent():
    assert heard("**z**, **r**, **car**", "us") == "[Z IY1]|[AA1 R]|[K AA1 R]"
    assert heard("**z**, **r**, **car**", "uk") == "[Z EH1 D]|[AAH1]|[K AAH1]"


@pytest.mark.parametrize(
    ("affix", "word", "said"),
    [
        ("-ed", "jumped", "<T>"),
        ("-ed", "played", "<D>"),
        ("-ed", "wanted", "[IH0 D]"),
        ("-s", "cats", "<S>"),
        ("-s", "pandas", "<Z>"),
        ("-s", "horses", "[IH0 Z]"),
        ("-es", "babies", "<Z>"),
        ("-ed", "cats", "<D>"),
        ("ion", "action", "[AH0 N]"),
    ],
)
def test_an_ending_sounds_as_it_does_in_the_questions_word(affix, word, said):
    assert heard(f"**{affix}**", about=word) == said


def test_the_questions_word_settles_its_th_and_its_reading():
    assert heard("All begin with /th/.", about="they") == "All begin with|<DH>"
    assert heard("ba**th** ends with /th/.", about="mother").endswith("<TH>")
    assert heard("Which rhymes with tear?", about="tear T IH1 R") == "Which rhymes with|[T IH1 R]"
    assert heard("Tap the box.", about="box") == "Tap the box."


@pytest.mark.parametrize("word", ["pot", "jumping", "elephant", "rabbit"])
def test_a_backwards_word_is_spelt_and_then_read_as_it_is_judged(word):
    back = reading.backwards(word)
    said = heard(f"Backwards, {word} is **{back.spelling}**: say {back.respelling}.").split("|")
    names = [" ".join(word_parts.letter_name(letter, "us")) for letter in back.spelling]
    assert said[3:] == [*(f"[{name}]" for name in names), "say", f"[{' '.join(back.phones)}]"]


def test_nothing_rude_is_spelt_out_or_read():
    assert heard("Your start, **fu**, is right.") == "Your start|these letters|is right."
    assert heard(f"It starts **{'parc'[::-1]}…**") == "It starts|these letters"
    assert heard(f"Say **{'TIHS'[::-1]}**.") == "Say|these sounds"


@pytest.mark.parametrize(
    ("word", "accent", "said"),
    [
        ("ship", "us", "<SH>|<IH>|<P>|[SH IH1 P]"),
        ("car", "us", "<K>|<AA R>|[K AA1 R]"),
        ("car", "uk", "<K>|<AA R>|[K AAH1]"),
        ("chair", "uk", "<CH>|<EH R>|[CH EH1 AH0]"),
        ("father", "us", "<F>|<AH_BROAD>|<DH>|<ER>|[F AA1 DH ER0]"),
        ("bath", "us", "<B>|<AE>|<TH>|[B AE1 TH]"),
        ("bath", "uk", "<B>|<AH_BROAD>|<TH>|[B AAH1 TH]"),
    ],
)
def test_a_blend_is_the_sounds_of_a_phonics_lesson_and_then_the_word(word, accent, said):
    phones = " ".join(lexicon.pronunciations(word, accent)[0])
    assert heard(phones, accent, word, "blend") == said


@pytest.mark.parametrize("accent", ["us", "uk"])
def test_every_pictured_word_is_blended_from_sounds_that_ship(accent):
    shipped = set(fixed.pieces(accent))
    for word in familiar.pictured():
        phones = " ".join(lexicon.pronunciations(word, accent)[0])
        *sounds, _ = script.pieces(Utterance("blend", phones, accent, word))
        assert sounds and shipped.issuperset(sounds), word


def test_a_sentence_ends_with_a_longer_pause_than_a_word_does():
    pauses = [pause for _, pause in script.timed(Utterance("text", "/f/ is in **fish**. Find /f/"))]
    assert pauses[2] > 2 * max(pauses[0], pauses[1], pauses[3])


scraps = [
    "**",
    "/",
    "-",
    "“",
    "”",
    "…",
    "+",
    " ",
    "\n",
    "a",
    "É",
    "th",
    "ed",
    "NIP",
    "7",
    "²",
    "🙂",
]
scraps += ["Say ", "Backwards, ", " is ", "letters ", ".", "'", "ı", "K"]


@settings(max_examples=examples(300), derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(scraps), max_size=12).map("".join), st.sampled_from(["", "É", "a"]))
def test_any_text_becomes_pieces_that_fit_on_a_line_of_the_pack(text, about):
    for piece in script.pieces(Utterance("text", text, about=about)):
        assert piece.content == " ".join(piece.content.split())
        assert piece.content[0].isalnum()
        assert piece.kind != "pure" or piece.content in word_parts.PURE_SOUNDS
