"""The sections that questions send the reader back to, such as ``sections.LABELS``."""

from lib.course.practice.wording import read_named
from lib.course.quizzes.questions import Section

BY_NAME = {name: Section(**entry) for name, entry in read_named("sections").items()}


def __getattr__(name: str) -> Section:
    if name.lower() not in BY_NAME:
        raise AttributeError(f"sections.yaml has no section {name.lower()!r}.")
    return BY_NAME[name.lower()]
