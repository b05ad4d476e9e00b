from trainer.store.record import attempts


def give_answers(store, pupil, words, at=1_700_000_000):
    made = [
        attempts.Attempt(
            f"{pupil.id}-{word}", pupil.id, at + n, "sounds", "sort", "begin_sound", "F", 1, 2,
            word, "fish", True,
        )
        for n, word in enumerate(words)
    ]  # fmt: skip
    attempts.add(store, made)


def words_answered(store, pupil):
    return sorted(attempt.word for attempt in attempts.of_pupils(store, [pupil.id]))
