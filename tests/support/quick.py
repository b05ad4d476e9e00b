"""Under `--quick`, a property test draws fewer cases. The whole run, and so CI, draws them all."""

import os

VARIABLE = "TRAINER_TEST_QUICK"


def examples(usual):
    return max(usual // 4, 1) if os.environ.get(VARIABLE) else usual
