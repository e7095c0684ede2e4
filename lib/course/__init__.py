"""What a reader touches: language switch, explorers, exercises and quizzes."""

from lib._support.languages import Text
from lib.course.exercises.exercise import Exercise
from lib.course.exercises.matching import close, same_partition, up_to_sign
from lib.course.explorers import explore
from lib.course.explorers.controls import Choice, Slider
from lib.course.listing import show_source
from lib.course.playgrounds.display import playground
from lib.course.quizzes.picture import Picture
from lib.course.quizzes.questions import Number, Question, Section, right, wrong
from lib.course.quizzes.quizzes import quiz
from lib.course.results import say, show_table
from lib.course.start import setup
from lib.course.trials.trial import Trial

__all__ = [
    "Choice",
    "Exercise",
    "Number",
    "Picture",
    "Question",
    "Section",
    "Slider",
    "Text",
    "Trial",
    "close",
    "explore",
    "playground",
    "quiz",
    "right",
    "same_partition",
    "say",
    "setup",
    "show_source",
    "show_table",
    "up_to_sign",
    "wrong",
]
