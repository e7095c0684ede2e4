"""An explorer as HTML controls over pre-drawn pictures; see explorer.js."""

import json
from hashlib import sha256
from html import escape
from itertools import product

from lib._support.languages import languages
from lib.course.explorers.controls import Control, Slider
from lib.course.explorers.model import Explorer
from lib.course.pictures import images_html, publish
from lib.course.plain_text import each_language
from lib.course.text import inline_html, pair, show_html
from lib.figures.rendering import render_all


def show_static(explorer: Explorer) -> None:
    """Draw every position, so that an error at any of them fails the build."""
    frames: dict[str, list[str]] = {language: [] for language in languages()}
    sizes = (range(len(control.values)) for control in explorer.controls.values())
    worded = False
    for position in product(*sizes):
        renderings = render_all(explorer.figure(position))
        for language, rendering in renderings.items():
            frames[language].append(publish(rendering))
            worded |= rendering.worded
        if position == explorer.start:
            first = renderings
    for rendering in first.values():
        rendering.worded = worded
    group = sha256(repr(explorer.description).encode()).hexdigest()[:16]
    inputs = "".join(
        _control_html(control, f"{name}-{group}")
        for name, control in explorer.controls.items()
    )
    description = pair(each_language(explorer.description, escape), "description")
    show_html(
        f'<div class="explorer" data-frames="{escape(json.dumps(frames))}">'
        f'<div class="controls">{inputs}</div>{images_html(first, "frames")}'
        f"<div hidden>{description}</div></div>"
    )


def _control_html(control: Control, name: str) -> str:
    label = inline_html(control.label)
    attributes = (
        f'class="control" data-size="{len(control.values)}" '
        f'data-printed="{control.printed}"'
    )
    if isinstance(control, Slider):
        shown = control.captions[control.start]
        return (
            f'<div {attributes} data-captions="{escape(json.dumps(control.captions))}">'
            f'<label for="{name}">{label}</label>'
            f'<input type="range" id="{name}" min="0" max="{len(control.values) - 1}" '
            f'value="{control.start}" aria-valuetext="{shown}">'
            f"<output>{shown}</output></div>"
        )
    buttons = "".join(
        f'<label><input type="radio" name="{name}" value="{at}"'
        f"{' checked' if at == control.start else ''}>"
        f"<span>{inline_html(caption)}</span></label>"
        for at, caption in enumerate(control.captions)
    )
    return f"<fieldset {attributes}><legend>{label}</legend>{buttons}</fieldset>"
