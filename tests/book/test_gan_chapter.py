"""A GAN's training is chaotic, yet the chapter's printed results must not be."""

import runpy

import matplotlib.pyplot as plt

import lib
from tests.book.notebooks import ROOT, cells
from tests.other_processor import disturb_last_bits

CHAPTER = ROOT / "chapters" / "14_gan.ipynb"
TRAINS_NOTHING = {"explorer", "exercise", "stub", "quiz"}


def printed(cell):
    return "".join(map(result_text, cell.outputs))


def result_text(output):
    """What print, say or show_table wrote; nothing for a figure or a widget."""
    if output.output_type == "stream":
        return output.text
    html = output.data.get("text/html", "")
    is_result = html.startswith(('<div class="said">', '<div class="results">'))
    return output.data["text/plain"] + "\n" if is_result else ""


def test_printed_results_survive_other_last_bits_in_every_step(
    monkeypatch, capsys, tmp_path
):
    code = [
        cell
        for cell in cells(CHAPTER)
        if cell.cell_type == "code"
        and TRAINS_NOTHING.isdisjoint(cell.metadata.get("tags", []))
        and "show_source(" not in cell.source
    ]
    script = tmp_path / "chapter.py"
    script.write_text("\n".join(cell.source for cell in code), encoding="utf-8")
    (tmp_path / "_config.yml").write_text("languages: [de, zh]")  # as in a notebook
    monkeypatch.chdir(tmp_path)
    disturbed = disturb_last_bits(monkeypatch)
    monkeypatch.setattr(plt, "show", lambda: plt.close("all"))
    monkeypatch.setattr("lib.course.setup", lambda: None)
    monkeypatch.setattr(
        "lib.course.results.display", lambda data, raw: print(data["text/plain"])
    )

    with plt.rc_context():
        names = runpy.run_path(str(script))

    gans = {value for value in names.values() if isinstance(value, lib.GAN)}
    # In a step, each of the two players runs both networks.
    assert len(disturbed) >= 4 * sum(gan.n_iter_ for gan in gans) > 0
    assert capsys.readouterr().out == "".join(map(printed, code))
