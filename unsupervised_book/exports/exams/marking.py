"""The rules for work that is partly right, as students and markers read them."""

from lib._support.languages import Text
from lib.course.quizzes.questions import Question
from unsupervised_book.exports.exams.plan import Rules

FOLLOW_ON = {
    True: Text(
        "Folgefehler: Ein falscher Wert kostet nur die Punkte seines Felds. Wer damit "
        "erkennbar richtig weiterrechnet, erhält die Punkte der folgenden Felder. "
        "Derselbe Fehler in mehreren Feldern zählt einmal.",
        "连带错误：算错的值只扣该空的分。如果解题过程表明后续计算正确，后面各空照常给分。"
        "同一个错误出现在几个空里，只扣一次。",
    ),
    False: Text(
        "Folgefehler: Ein Feld zählt nur, wenn sein Wert stimmt.",
        "不给步骤分：每个空只有数值正确才得分。",
    ),
}
CHOICES = {
    True: Text(
        "Auswahlfragen: Die richtigen Antworten teilen sich die Punkte. Jedes falsche "
        "Kreuz kostet die Punkte der Frage, geteilt durch die Zahl ihrer falschen "
        "Antworten. Keine Frage zählt weniger als 0.",
        "选择题：各正确选项平分该题的分值；每错选一项，扣去该题分值除以错误选项数所得的分数，"
        "扣完为止。",
    ),
    False: Text(
        "Auswahlfragen: Punkte gibt es nur, wenn alle Kreuze stimmen.",
        "选择题：全部选对才得分，多选、少选或错选均不得分。",
    ),
}


def rules_for(questions: list[Question], rules: Rules) -> list[Text]:
    """Those that these questions need."""
    needed = {
        FOLLOW_ON[rules.follow_on]: any(len(each.numbers) > 1 for each in questions),
        CHOICES[rules.partial_choices]: any(each.options for each in questions),
    }
    return [rule for rule, is_needed in needed.items() if is_needed]


def tick_points(question: Question) -> list[float]:
    """What a tick at each option earns or costs, where choices count in part."""
    right = sum(option.correct for option in question.options)
    wrong = len(question.options) - right
    return [
        question.points / (right if x.correct else -wrong) for x in question.options
    ]
