import pytest
import yaml

from unsupervised_book.copies.one_language import code_in, markup_in, yaml_in


@pytest.mark.parametrize(
    ("source", "german", "chinese"),
    [
        ('f("ä", Text("Tag", "天"))', 'f("ä", Text("Tag"))', 'f("ä", Text("天"))'),
        (
            'Text("{a}!", "{a}！", a=Text("ja", "是"))  # why',
            'Text("{a}!", a=Text("ja"))  # why',
            'Text("{a}！", a=Text("是"))  # why',
        ),
        (
            'Text(\n    "a"\n    "b",\n    r"\\(一",\n)',
            'Text(\n    "a"\n    "b",\n)',
            'Text(\n    r"\\(一",\n)',
        ),
        ('Text(("a" "b"), "一")', 'Text(("a" "b"))', 'Text(("一"))'),
        ('Text("a", ("一" "二"))', 'Text(("a"))', 'Text(("一" "二"))'),
        ("f\"{Text('a', '一')}!\"", "f\"{Text('a')}!\"", "f\"{Text('一')}!\""),
    ],
)
def test_code_keeps_one_passage_and_its_layout(source, german, chinese):
    assert (code_in(source, "de"), code_in(source, "zh")) == (german, chinese)


@pytest.mark.parametrize(
    "source", ['Text("PCA")', "Text(*sides)", 'ax.text("a", "b")', "%time f()"]
)
def test_other_code_stays(source):
    assert code_in(source, "zh") == source


@pytest.mark.parametrize(("language", "word"), [("de", "Titel"), ("zh", "标题")])
def test_a_heading_keeps_its_number_and_one_title(language, word):
    heading = '# 3 · <span lang="de">Titel</span> <span lang="zh">标题</span>\n\nx'
    expected = f'# 3 · <span lang="{language}">{word}</span>\n\nx'
    assert markup_in(heading, language) == expected


def test_a_passage_keeps_its_formulas_and_loses_nested_elements():
    def pair(*sides):
        return "\n".join(['<div class="pair">', *sides, "</div>"])

    german = '<div lang="de">\n\n$d<p$ & <div>so</div> mehr\n\n</div>'
    chinese = '<div lang="zh">\n\n$d<p$ 且 <div>如</div> 此\n\n</div>'
    assert markup_in(pair(german, chinese), "de") == pair(german)
    assert markup_in(pair(german, chinese), "zh") == pair(chinese)


@pytest.mark.parametrize(
    ("language", "words"), [("de", ["a\n", "b", "c"]), ("zh", ["一", "二\n", "三"])]
)
def test_a_data_file_keeps_one_passage_and_its_comments(language, words):
    source = (
        "# Why\nall:\n- de: |\n    a\n  zh: 一\n- de: b\n  zh: |\n    二\n"
        "- {de: c, zh: 三}\npoints: 2\n"
    )
    reduced = yaml_in(source, language)
    passages = [{language: word} for word in words]
    assert yaml.safe_load(reduced) == {"all": passages, "points": 2}
    assert reduced.startswith("# Why")
