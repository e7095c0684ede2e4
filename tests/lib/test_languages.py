"""A Text gives each language, also after a detour through a plain string."""

import pytest

from lib._support.languages import Text, fused, is_worded, languages, resolve

DAY = Text("Tag {day}", "第 {day} 天")


def test_placeholders_are_filled_and_other_braces_stay():
    text = Text(r"$\frac{a}{b}$ ist {share:.0%}", "{share:.1%}", share=0.25)
    assert (text.de, text.zh) == (r"$\frac{a}{b}$ ist 25%", "25.0%")


def test_a_value_is_not_searched_for_placeholders():
    assert Text("{a} {b}", a="{b}", b=2).de == "{b} 2"


def test_a_value_may_be_a_text():
    text = Text("am {when}", "在{when}", when=DAY.format(day=3))
    assert (text.de, text.zh) == ("am Tag 3", "在第 3 天")


def test_a_string_made_from_texts_can_be_taken_apart():
    line = f"{DAY.format(day=1)} ↔ {DAY.format(day=2):>6} (°C)"
    assert resolve(line, "de") == "Tag 1 ↔  Tag 2 (°C)"
    assert resolve(line, "zh") == "第 1 天 ↔  第 2 天 (°C)"
    assert is_worded(line)
    assert not is_worded("m / s")


def test_fused_names_equal_sides_once():
    assert fused(DAY.format(day=1)) == "Tag 1 / 第 1 天"
    assert fused(Text("PCA", "PCA")) == str(Text("PCA")) == "PCA"


@pytest.mark.parametrize("folder", ["", "chapters"])
def test_the_book_s_configuration_sets_the_languages(tmp_path, monkeypatch, folder):
    (tmp_path / "_config.yml").write_text("languages: [zh]")
    (tmp_path / "chapters").mkdir()
    monkeypatch.chdir(tmp_path / folder)
    assert languages() == ("zh",)
