"""What a wrong snip made, and which way to move it. It never says where the right one is."""

from trainer.activities.affixes.choosing import is_fit_to_quote, parts_of, readings_of
from trainer.drills.question import Question
from trainer.words import familiar
from trainer.words.affixes import affixes, analyse

_NAMES = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = dict(enumerate(_NAMES.split(), 1))
_TAUGHT_ENDINGS = ("tion", "sion", "cian")
_CHANGED = {
    "drop_e": ", which has lost its **e**",
    "y_to_i": ", whose **y** is now **i**",
}


def explain(question: Question, cuts: list[int]) -> str:
    word, right = question.word, question.right
    if len(cuts) != len(right):
        return _miscounted(question, cuts)
    if len(cuts) == 2:
        return _one_of_two(word, cuts, right)
    side, (cut,) = question.skill, cuts
    if name := _other_affix_cut_off(word, cut, side):
        other, where = ("suffix", "front") if side == "prefix" else ("prefix", "end")
        did = f"You snipped off **{name}**, which is a {other}."
        return f"{did} Now find the {side}, at the **{where}** of the word."
    return _misplaced(word, cut, right[0], side)


def _count(number: int, thing: str) -> str:
    return f"{_NUMBERS.get(number, number)} {thing}{'' if number == 1 else 's'}"


def _miscounted(question: Question, cuts: list[int]) -> str:
    right, made = question.right, f"You made {_count(len(cuts), 'snip')}"
    if len(cuts) > len(right):
        keep = "Keep just one." if len(right) == 1 else "Keep just two, one for each end."
        return f"{made}, which makes too many pieces. {keep}"
    if cuts[0] in right:
        found, left = ("prefix", "suffix") if cuts[0] == right[0] else ("suffix", "prefix")
        return f"{made}, and it takes off the {found}. Keep it, and snip off the {left} too."
    return f"{made}, and this word needs two. Find the word in the middle, and snip on each side."


def _one_of_two(word: str, cuts: list[int], right: tuple[int, ...]) -> str:
    for cut in cuts:
        if cut in right:
            (stray,), at = set(cuts) - {cut}, right.index(cut)
            found, left = ("prefix", "suffix") if at == 0 else ("suffix", "prefix")
            way = "right" if stray < right[1 - at] else "left"
            return (
                f"One snip takes off the {found}. The other misses the {left}: move it **{way}**."
            )
    first, second = ("right" if cut < aim else "left" for cut, aim in zip(cuts, right, strict=True))
    middle = _quoted(word[cuts[0] : cuts[1]])
    moves = f"your first snip **{first}** and your second **{second}**"
    moves = f"both snips **{first}**" if first == second else moves
    return f"Your snips leave {middle} in the middle. Move {moves}."


def _other_affix_cut_off(word: str, cut: int, side: str) -> str:
    name = f"-{word[cut:]}" if side == "prefix" else f"{word[:cut]}-"
    edge = parts_of(word)[-1 if side == "prefix" else 0]
    is_true = edge.kind in ("prefix", "suffix") and edge.text == name.strip("-")
    return name if is_true or any(parts.affix == name for parts in analyse(word)) else ""


def _misplaced(word: str, cut: int, right: int, side: str) -> str:
    is_prefix = side == "prefix"
    taken, left = (word[:cut], word[cut:]) if is_prefix else (word[cut:], word[:cut])
    move = f"Move your snip **{'right' if cut < right else 'left'}**."
    did = f"You snipped off {_quoted(taken)}."
    if abs(cut - right) == 1 and word[right - 1] == word[right]:
        letter = word[right]
        return f"{did} Each part needs one **{letter}** of the two. {move}"
    if (cut < right) == is_prefix:
        name = f"{taken}-" if is_prefix else f"-{taken}"
        if name in affixes():
            return f"{did} That can be a {side}, but this one is longer. {move}"
        return f"{did} That is only part of the {side}. {move}"
    if taken in _TAUGHT_ENDINGS and cut == right - 1:
        return f"{did} Close, but the smaller word needs its **{taken[0]}**. {move}"
    if len(left) > 2 and familiar.level(left):
        return (
            f"Your snip leaves {_quoted(left)}. That is a word, but look for a longer one. {move}"
        )
    if len(left) <= 2 < abs(cut - right):
        near, far = ("end", "front") if is_prefix else ("front", "end")
        return f"You snipped near the {near} of the word. A {side} is at the **{far}**. {move}"
    changes = (one.example.change for one in readings_of(word) if one.side == side)
    changed = _CHANGED.get(next(changes, ""), " too")
    return f"{did} That takes some of the smaller word{changed}. {move}"


def _quoted(scrap: str) -> str:
    return f"**{scrap}**" if is_fit_to_quote(scrap) else _count(len(scrap), "letter")
