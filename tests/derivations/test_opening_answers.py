"""The folded answers to the real-data exercises of chapters 1, 2, 4 and 5."""

import numpy as np
import pytest

from tests.book.notebooks import ROOT, tagged


def declared(chapter, function):
    """The variables of the cell that declares an exercise."""
    path = ROOT / "chapters" / f"{chapter}.ipynb"
    (cell,) = [c for c in tagged(path, "exercise") if f'"{function}"' in c.source]
    names = {}
    exec(tagged(path, "setup")[0].source.replace("\nsetup()", ""), names)
    exec(cell.source.rpartition("\n")[0], names)  # without `show`
    return names


def test_peeling_removes_people_with_high_blood_sugar():
    cell = declared("01_overview", "my_peeling")
    kept = x = cell["hba1c"]
    while (flagged := np.abs(kept - kept.mean()) > 3 * kept.std(ddof=1)).any():
        kept = kept[~flagged]
    assert cell["solution"](x, 3.0) == len(x) - len(kept) == 392
    assert np.sum(x > kept.max()) > 0.95 * 392


def test_the_best_day_is_in_early_march():
    cell = declared("02_dimensionality", "my_best_day")
    assert cell["solution"](cell["canada"]) == pytest.approx((62, 0.98), abs=0.005)


def test_a_linear_model_reports_few_nines():
    cell = declared("04_autoencoder", "my_hit_rate")
    normal, nines = cell["normal_errors"], cell["nine_errors"]
    assert round(len(normal) / 40) == 20
    assert cell["solution"](normal, nines, 40) == pytest.approx(0.19, abs=0.005)


def test_weight_dominates_the_patients():
    cell = declared("05_clustering", "my_shares")
    height, weight, *_, sugar = cell["solution"](cell["patients"])
    assert (height, weight, sugar) == pytest.approx((0.1, 0.44, 0), abs=0.006)
