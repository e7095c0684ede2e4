"""How far a reader gets in choice questions without knowing the subject."""

import re
from dataclasses import dataclass
from math import comb, sqrt

from lib._support.languages import resolve

ABSOLUTE = {
    "de": r"\b(immer|nie|niemals|stets|garantiert|ausschließlich|in jedem fall)\b",
    "zh": "总是|总能|总会|永远|始终|从不|绝不|(?<!不)一定|必然|必定|保证",
    "en": r"\b(always|never|guarantee[ds]?|exclusively|in every case)\b",
}
HEDGED = {
    "de": r"\b(kann|können|meist|oft|wohl|eher|in der regel)\b",
    "zh": "(?<!不)可能|可以|通常|往往|多半|不一定|未必",
    "en": r"\b(can|may|might|usually|mostly|often|probably|tends? to|as a rule)\b",
}


def by_length(extreme, language):
    def pick(options):
        lengths = [len(resolve(option.text, language)) for option in options]
        return [at for at, length in enumerate(lengths) if length == extreme(lengths)]

    return pick


def by_words(words, language, wanted):
    return lambda options: [
        at
        for at, option in enumerate(options)
        if bool(re.search(words[language], resolve(option.text, language), re.I))
        == wanted
    ]


# Each narrows the options down, and the guesser ticks any one of those that remain.
STRATEGIES = {
    "first": lambda options: [0],
    "second": lambda options: [1],
    "third": lambda options: [2] if len(options) > 2 else [],
    "last": lambda options: [len(options) - 1],
    **{
        f"{name} ({language})": pick
        for language in ABSOLUTE
        for name, pick in {
            "longest": by_length(max, language),
            "shortest": by_length(min, language),
            "avoid always/never": by_words(ABSOLUTE, language, False),
            "prefer always/never": by_words(ABSOLUTE, language, True),
            "avoid can/often": by_words(HEDGED, language, False),
            "prefer can/often": by_words(HEDGED, language, True),
        }.items()
    },
}


@dataclass
class Tally:
    """A strategy's hits in the questions where it has a preference."""

    questions: int = 0
    hits: float = 0
    chance: float = 0
    variance: float = 0

    def add(self, hits, chance, variance):
        self.questions += 1
        self.hits += hits
        self.chance += chance
        self.variance += variance

    @property
    def limit(self):
        """Luck explains up to two standard deviations."""
        return self.chance + 2 * sqrt(self.variance)

    @property
    def beats_chance(self):
        return self.hits > self.limit + 1e-9

    def __str__(self):
        return (
            f"{self.hits:.1f} of {self.questions}, "
            f"chance {self.chance:.1f}, limit {self.limit:.1f}"
        )


def right_count(question):
    return sum(option.correct for option in question.options)


def tallies(questions):
    """Chance means that any options could as well have been the right ones."""
    found = {name: Tally() for name in [*STRATEGIES, "always two"]}
    for question in (each for each in questions if each.options):
        n, right = len(question.options), right_count(question)
        for name, pick in STRATEGIES.items():
            picked = [question.options[at].correct for at in pick(question.options)]
            if 0 < (m := len(picked)) < n:
                p = right / n
                variance = p * (1 - p) / m * (n - m) / (n - 1)  # hypergeometric
                found[name].add(sum(picked) / m, p, variance)
        if right > 1:  # checkboxes tell the reader this much
            p = comb(n, 2) / (2**n - n - 1)
            found["always two"].add(right == 2, p, p * (1 - p))
    return found


def winning_strategies(questions):
    found = tallies(questions).items()
    return {name: str(tally) for name, tally in found if tally.beats_chance}
