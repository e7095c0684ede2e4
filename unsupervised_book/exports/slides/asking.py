"""A question as a slide shows it: with nothing to fill in, mark or store."""

from html import escape

from lib._support.languages import Text
from lib.course.quizzes.questions import Question
from lib.course.quizzes.quizzes import SEVERAL, passage_html
from lib.course.text import block_html, inline_html
from unsupervised_book.exports.shown import solution_html


def question_html(question: Question, answered: bool) -> str:
    """As it is asked, or with its answer and the reasons."""
    html = f'<div class="prompt">{passage_html(question.prompt)}</div>'
    if not answered and sum(option.correct for option in question.options) > 1:
        html += f'<p class="several">{inline_html(SEVERAL)}</p>'
    for option in question.options:
        why = f'<div class="why">{block_html(option.why)}</div>' if answered else ""
        truth = "true" if option.correct else "false"
        html += f'<div class="option {truth}">{_label(option.text)}{why}</div>'
    for number in question.numbers:
        value = f"{number.value:.6g}".replace("-", "−")
        answer = f' data-answer="{value}"' if answered else ""
        html += f'<div class="number"{answer}>{_label(number.label)}</div>'
    if answered:
        criteria = (_label(each, ' class="criterion"') for each in question.criteria)
        html += solution_html(question, "".join(criteria))
    return f'<div class="question" data-id="{escape(question.id)}">{html}</div>'


def _label(text: Text | str, attributes: str = "") -> str:
    return f"<label{attributes}><span>{inline_html(text)}</span></label>"
