"""What a game is told of its class's words. It travels in the options, so a match keeps it."""

from dataclasses import dataclass

from trainer.drills.bank import Accent
from trainer.drills.word_rules import ANY_WORD, WordRules
from trainer.games.core import Json


@dataclass(frozen=True)
class ClassWords:
    accent: Accent = "any"  # what the game offers or plays is right in it; with "any", in both
    rules: WordRules = ANY_WORD

    def to_json(self) -> Json:
        return {"accent": self.accent, "word_rules": self.rules.to_json()}

    @classmethod
    def from_json(cls, options: Json) -> "ClassWords":
        return cls(options.get("accent", "any"), WordRules.from_json(options.get("word_rules")))
