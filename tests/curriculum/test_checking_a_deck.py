import codecs

import pytest

from trainer.curriculum.clues import giveaway
from trainer.curriculum.deck_checks import check_deck
from trainer.curriculum.deck_rows import MAX_BYTES, MAX_ROWS

HEADING = "card,word,clue\n"
CARD = "1,horse,A farm animal\n1,lemon,A fruit\n1,train,A way to travel\n"
RUDE = codecs.decode("fuvg", "rot13")


@pytest.fixture
def check(tmp_path):
    def faults_in(content, name="backwords-mine.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        faults = check_deck(path)
        assert all(fault.path == path for fault in faults)
        return [(fault.line, fault.message) for fault in faults]

    return faults_in


def whew_card(*six):
    return "card,word\n" + "".join(f"1,{word}\n" for word in six)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_good_deck_passes_however_it_was_saved(check, encoding, delimiter, line_end):
    text = (HEADING + CARD).replace("A fruit", "A fruit in a café")
    assert check(text.replace(",", delimiter).replace("\n", line_end).encode(encoding)) == []


def test_spreadsheet_habits_are_forgiven_and_lines_still_count(check):
    text = (
        'sep=;\n\n"Clue";WORD; Card;notes\n"A pet; it purrs"; Cat ;a;\n;;;\n'
        "A fruit;lemon;a;ours\n;train;a\n"
    )
    assert check(text) == [(7, "This word has no clue.")]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("1,lemmon,A fruit", "not in the dictionary"),
        ("1,london,A city", "a name"),
        ("1,ice cream,A treat", "letters alone"),
        ("1,,A fruit", "no word"),
        (f"1,{'a' * 31},A fruit", "longer than 30"),
        ("1,horse,A big pet", "already on line 2"),
        ("1,lemon,", "no clue"),
        ("1,lemon,Two lemons", "gives the word away"),
        (f"1,lemon,{'A fruit ' * 11}", "longer than 80"),
        ("1,park,A place to play", "read backwards"),
        ("1,lemon,A fruit, sour", "more cells"),
        ('1,lemon,"A fruit', "quotation mark"),
    ],
)
def test_a_fault_is_reported_once_on_its_own_line(check, line, complaint):
    ((number, message),) = check(HEADING + CARD.replace("1,lemon,A fruit", line))
    assert number == 3
    assert complaint in message


@pytest.mark.parametrize("line", [f"1,{RUDE},A fruit", f"1,lemon,A {RUDE} fruit"])
def test_a_rude_word_is_reported_without_being_repeated(check, line):
    ((number, message),) = check(HEADING + CARD.replace("1,lemon,A fruit", line))
    assert number == 3
    assert "not fit for children" in message
    assert RUDE not in message


def test_cards_must_be_whole_numbered_and_together(check):
    text = HEADING + CARD.replace("1,lemon", "2,hat,A thing to wear\n1,lemon") + ",hen,A bird\n"
    assert check(text) == [
        (3, "This card has 1 word, and needs 3."),
        (4, "This card began on line 2. Keep its lines together."),
        (6, "This line does not say which card it belongs to."),
    ]


def test_only_an_easy_deck_needs_easy_words(check):
    text = "card,word\n1,habitat\n"
    assert check(text, "Exam hard.csv") == []
    ((number, message),) = check(text, "Exam easy.csv")
    assert number == 2
    assert "eight-year-olds" in message


def test_a_palindrome_is_no_exam(check):
    assert check("card,word\n1,level\n", "exam.csv") == [
        (2, "“level” is the same backwards, so it would be no test.")
    ]


def test_a_whew_word_needs_one_clear_sound_with_enough_answers(check):
    text = whew_card("phone", "either", "zebra", "cat", "dog", "moon")
    unclear, scarce = check(text, "whew-green-week2.csv")
    assert unclear[0] == 3 and "one clear sound" in unclear[1]
    assert scarce[0] == 4 and "too few words" in scarce[1]


def test_a_red_card_is_judged_by_its_endings(check):
    ((number, message),) = check(whew_card("laugh", "zip", "car", "cat", "dog", "moon"), "whew-red")
    assert number == 4
    assert "last sound" in message


def test_a_whew_deck_must_name_its_colour(check):
    ((_, message),) = check(whew_card("cat"), "whew.csv")
    assert "green" in message


def test_a_file_that_names_no_game_is_checked_as_a_list_of_words(check):
    assert [line for line, _ in check("card,word\n,park\n,catt\n", "week 3.csv")] == [3]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "empty"),
        (HEADING, "no cards"),
        (CARD, "must name the columns"),
        (b"%PDF-1.7", "a PDF"),
        (HEADING + "1,cat,\n" * (MAX_ROWS + 1), "more than 3,000"),
        (b"a" * (MAX_BYTES + 1), "larger than 1 MB"),
    ],
    ids=["empty", "heading only", "no heading", "pdf", "too long", "too large"],
)
def test_a_file_that_is_no_deck_gets_one_fault(check, content, complaint):
    ((number, message),) = check(content)
    assert number == 1
    assert complaint in message


def test_a_missing_file_is_a_fault(tmp_path):
    (fault,) = check_deck(tmp_path / "exam.csv")
    assert "cannot be read" in fault.message


@pytest.mark.parametrize(
    ("clue", "word", "token"),
    [
        ("A Dog's home", "dog", "dog"),
        ("Made of snow", "snowman", "snow"),
        ("A kind of dog", "bulldog", "dog"),
        ("A fish", "swordfish", "fish"),
        ("A part of the arm", "forearm", "arm"),
        ("A sport for swimmers", "swimming", "swimmers"),
        ("Something for running", "run", "running"),
        ("A job with baking", "bake", "baking"),
        ("Small berries", "berry", "berries"),
        ("Not kind", "unkind", "kind"),
        ("Pots, backwards", "stop", "pots"),
        ("Something to wear", "ear", None),
        ("It lives on a plant", "ant", None),
        ("Something for a king", "fortune", None),
        ("A part of a car", "carpet", "car"),
    ],
)
def test_a_clue_may_not_hold_the_word_a_part_of_it_or_a_relative(clue, word, token):
    assert giveaway(clue, word) == token
