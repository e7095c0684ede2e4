"""True and false statements, from which the mock exam draws its choice questions."""

from dataclasses import dataclass

from numpy.random import Generator

from lib._support.languages import Text
from lib.course.practice import sections
from lib.course.practice.wording import passages
from lib.course.quizzes.questions import Option, Question, Section

SHOWN = 4
WORDS = passages("statements")


@dataclass(frozen=True)
class Topic:
    """The statements about one section."""

    id: str
    name: Text
    section: Section
    statements: list[Option]


TOPICS = [
    Topic(
        entry["id"],
        entry["name"],
        sections.BY_NAME[entry["reread"]],
        [Option(**statement) for statement in entry["statements"]],
    )
    for entry in WORDS.topics
]


def choice_question(topic: Topic, rng: Generator) -> Question:
    """Some of the topic's statements, in random order."""
    drawn = rng.choice(len(topic.statements), SHOWN, replace=False)
    return Question(
        WORDS.prompt.format(topic=topic.name),
        options=[topic.statements[at] for at in drawn],
        reread=topic.section,
        id=f"statements/{topic.id}",
    )
