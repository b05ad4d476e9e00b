"""Word sums: the sum for a word, or the word for a sum."""

from dataclasses import replace
from itertools import pairwise, permutations

from trainer import words
from trainer.activities.affixes import joins, typed_sums
from trainer.activities.affixes.choosing import is_fit_to_quote, teachers_parts
from trainer.activities.affixes.sums import NUMBERS, Chosen, Sum, choose_sum, sum_of
from trainer.activities.affixes.typed_sums import Grade
from trainer.drills import bank, pieces, typed
from trainer.drills.forms import Brief, Mark
from trainer.drills.question import Answer, Hint, Piece, Question
from trainer.errors import Refusal
from trainer.words import fitness
from trainer.words.word_sums import changes

_TRICKY_SHARE = {1: 0.0, 2: 0.4, 3: 0.5, 4: 0.5, 5: 0.5}


def make(brief: Brief) -> Question | None:
    is_own = bool(teachers_parts(brief.own_word))
    tricky = not brief.word and brief.chance.random() < _TRICKY_SHARE[brief.level]
    chosen = choose_sum(
        brief,
        lambda one: (
            (is_own or one.sum.is_regular) and (joins.is_tricky(one.sum.parts) or not tricky)
        ),
    )
    if not chosen:
        return None
    found = chosen.sum
    question = Question(
        "write",
        chosen.skill,
        found.word,
        "Write the **word sum**.",
        (pieces.word_piece(brief, found.word),),
        chosen.ending(brief),
        _hints(chosen),
        solution=found.written,
        why=found.why,
        focus=chosen.focus,
    )
    if not brief.learner.types or brief.level == 1:
        return _with_tiles(brief, question, found)
    # To join parts that plainly do not change is only to copy them.
    if found.is_regular and joins.is_tricky(found.parts) and brief.chance.random() < 0.5:
        return _the_other_way(question, found)
    return question


def _hints(chosen: Chosen) -> tuple[Hint, ...]:
    found = chosen.sum
    core = found.parts[found.core(chosen.focus)]
    changed = " A spelling changed at a join." * any(part.change for part in found.parts)
    return (
        Hint(f"It has {NUMBERS[len(found.parts)]} parts.{changed}"),
        Hint(
            f"Look for a root that means “{core.meaning}”."
            if core.meaning
            else "Take off one prefix or suffix at a time, until a short word is left."
        ),
        Hint(f"It is built on **{core.text}**."),
    )


def _the_other_way(question: Question, found: Sum) -> Question:
    rules = " ".join(joins.how_joined(found.parts)) or "Nothing changes. Keep every letter."
    return replace(
        question,
        ask="Write the word. Mind each **join**.",
        shown=(),
        sum=found.shown(notes=False),
        solution=found.word,
        hints=(Hint("Add one part at a time. Does the letter before it change?"), Hint(rules)),
    )


def _with_tiles(brief: Brief, question: Question, found: Sum) -> Question | None:
    """The spare tiles are parts as they look once joined, and the pieces of a wrong cut."""
    word, cuts = found.word, joins.cuts_of(found.word, found.texts)
    spare = [word[start:end] for start, end in pairwise(cuts)]
    if cuts:
        at = brief.chance.randrange(1, len(cuts) - 1)
        start, cut, end = cuts[at - 1 : at + 2]
        cut += 1 if end - cut > cut - start else -1
        spare += [word[start:cut], word[cut:end]]
    spare = [text for text in dict.fromkeys(spare) if text and text not in found.texts]
    spare = [text for text in spare if is_fit_to_quote(text)][:3]
    if any(fitness.is_rude(a + b) for a, b in permutations([*found.texts, *spare], 2)):
        spare = []
    dealt = pieces.jumbled([*map(Piece, found.texts)], [*map(Piece, spare)], brief.chance)
    ask = "Build the **word sum**."
    return dealt and replace(question, kind="tiles", ask=ask, options=dealt[0], right=dealt[1])


def judge(question: Question, answer: Answer) -> Mark:
    """A sum that is true but unfinished is refused, so it is not recorded and costs no go."""
    found = _asked(question)
    if question.sum:
        return _judge_word(question, found, str(answer))
    if not isinstance(answer, str):
        answer = " + ".join(question.options[place].text for place in answer)
    ways = typed_sums.readings(answer, question.word)
    ours = sum_of(question.word)  # beside a teacher's own parts, ours are fair too
    finding, given = min(
        (
            (typed_sums.compare(question.word, parts, way), way)
            for parts in (found.parts, *[ours.parts] * (len(ours.parts) > 1))
            for way in ways
        ),
        key=lambda pair: pair[0].grade,
    )
    written = " + ".join(given)
    if finding.grade == Grade.RIGHT:
        also = "" if tuple(given) == found.texts else "That works. We write it like this: "
        return Mark(True, also + question.why, written)
    for text in (written, "".join(given), *given):
        if text != question.word and text not in found.texts:
            typed.polite(text)
    if finding.grade != Grade.WRONG:
        raise Refusal(finding.reason)
    reason = f"{typed_sums.makes_instead(question.word, given)} {finding.reason}".strip()
    return Mark(False, reason, written, finding.error)


def _asked(question: Question) -> Sum:
    """The sum as it was when the question was made, though the teacher has edited it since."""
    texts, ours = tuple(part.letters for part in question.ending.sum), sum_of(question.word)
    return ours if ours.texts == texts else sum_of(question.word, texts)


def _judge_word(question: Question, found: Sum, answer: str) -> Mark:
    if "+" in answer:
        raise Refusal("Join the parts, and write just the word.")
    given = typed.one_word(answer)
    is_other_spelling = (  # travelled and traveled
        changes(given, found.texts) is not None
        and words.is_word(given)
        and bank.sound_alike(given, found.word)
    )
    if given.replace("-", "") == found.word or is_other_spelling:
        return Mark(True, question.why, given)
    if reason := joins.wrong_join(found.parts, given):
        return Mark(False, reason, given, "spelling_change")
    cuts = joins.cuts_of(found.word, found.texts)
    ends = zip(found.parts, cuts[1:], strict=True)
    part = next((one for one, end in ends if given[:end] != found.word[:end]), found.parts[-1])
    reason = f"Something slipped at **{part.text}**. Check it letter by letter."
    return Mark(False, reason, given, "misspelt_affix" * (part.kind in ("prefix", "suffix")))
