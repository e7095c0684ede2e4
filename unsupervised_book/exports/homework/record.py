"""What has come out of the worker, as a candidate for the checker."""

import json
from typing import Any

from lib._support.languages import Text
from lib.course.exercises.attempts import Attempt, shortened
from lib.course.exercises.candidate import Arguments, Candidate
from lib.course.exercises.plain_values import from_plain
from lib.course.verdicts import ERROR, LINE

#: The errors that the checker tells by their class.
KNOWN = {each.__name__: each for each in (NameError, NotImplementedError)}


class Failure:
    """An error of the student's code; see `handed_in`."""

    def __init__(self, record: dict[str, Any]) -> None:
        kind = str(record["kind"])
        raised = KNOWN.get(kind) or type(kind, (Exception,), {})
        self.error: BaseException = raised(shortened(str(record["message"])))
        *line, self.text = (shortened(str(each)) for each in record["details"])
        self.details = (*((LINE, each) for each in line[:1]), (ERROR, self.text))
        self.is_unreadable = bool(record["is_unreadable"])
        self.is_lacking = bool(record["is_lacking"])


class Record(Candidate):
    """The student's code may have written it, so reading it may raise anything.

    ``failures`` are the errors of the statements that the function needs, and
    ``errors`` those of its calls.
    """

    def __init__(self, text: str, calls: list[Arguments]) -> None:
        self._record = record = json.loads(text)
        self.readings = int(record["readings"])
        self.failures = list(map(Failure, record.get("failures", ())))
        self.reads = set(map(str, record.get("reads", ())))
        self.imported = set(map(str, record.get("imported", ())))
        self.errors: list[Failure] = []
        self._answers: dict[int, Attempt] = {}
        answers = zip(calls, record["answers"], strict=True) if self.readings else ()
        for arguments, answer in answers:
            error = None
            if answer["error"]:
                self.errors.append(Failure(answer["error"]))
                error = self.errors[-1].error
            result, printed = from_plain(answer["result"]), str(answer["printed"])
            self._answers[id(arguments)] = Attempt(result, error, shortened(printed))

    def accepts(self, arguments: Arguments) -> bool:
        """As recorded."""
        return bool(self._record["accepts"])

    def answer(self, arguments: Arguments) -> Attempt:
        """The arguments must be one of the very ``calls``."""
        return self._answers[id(arguments)]

    def is_idle(self) -> bool:
        """As recorded."""
        return bool(self._record["is_idle"])

    def forbidden_calls(self) -> list[str]:
        """As recorded."""
        return list(map(str, self._record["forbidden"]))

    def explain(self, error: BaseException) -> tuple[tuple[Text, str], ...]:
        """As recorded."""
        return next(each.details for each in self.errors if each.error is error)
