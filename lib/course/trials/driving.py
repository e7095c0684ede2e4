"""A playground that runs on the steps which a student has edited in a trial."""

import io
import json
from contextlib import redirect_stdout
from pkgutil import resolve_name
from typing import Any

from lib._support.replacing import Replacement
from lib.course.exercises.attempts import attempt
from lib.course.playgrounds import respond
from lib.course.trials.guards import guard_drawing
from lib.course.trials.page_run import Declaration, edited_steps, error_html


def respond_edited(
    declaration: Declaration, code: str, request: list[Any]
) -> dict[str, Any]:
    """`respond` with the edited steps; or the HTML of an ``error``."""

    def answer() -> dict[str, Any]:
        with redirect_stdout(io.StringIO()), edited_steps(declaration, code) as edited:
            for step in edited:
                # The book's step may have been assigned again.
                if isinstance(now := resolve_name(f"lib.{step}"), Replacement):
                    guard_drawing(step, now)
            response = respond(*request)
            json.dumps(response["state"], allow_nan=False)
            return response

    run = attempt(answer)
    return {"error": error_html(run.error)} if run.error else run.result
