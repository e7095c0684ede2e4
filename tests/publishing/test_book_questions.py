"""A book's questions as data, without a site."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from lib.course import Question, Text
from lib.course.quizzes.records import QUESTIONS_MIME, to_record
from unsupervised_book.questions import book_questions

TITLE = '# 1 · <span lang="de">Titel</span> <span lang="zh">标题</span>'


def stored(name):
    question = Question("?", criteria=[Text("a")], solution="b", id=name)
    output = new_output("display_data", {QUESTIONS_MIME: [to_record(question)]})
    return new_code_cell("quiz(question)", outputs=[output])


def write(book, contents, **pages):
    root, *others = contents
    toc = f"format: jb-book\nroot: {root}\n" + "chapters:\n" * bool(others)
    (book / "_toc.yml").write_text(toc + "".join(f"- file: {x}\n" for x in others))
    for name, cell in pages.items():
        cells = [new_markdown_cell(TITLE), new_markdown_cell("## Q", id="quiz"), cell]
        nbformat.write(new_notebook(cells=cells), book / f"{name}.ipynb")


def test_the_contents_choose_the_pages_and_their_order(tmp_path):
    write(tmp_path, ["c", "a.ipynb"], a=stored("1"), b=stored("2"), c=stored("3"))
    found = book_questions(tmp_path)
    assert [(x.chapter, x.question.id) for x in found] == [("c", "3"), ("a", "1")]
    assert (found[0].title, found[0].section) == (Text("Titel", "标题"), "quiz")


def test_an_id_stands_once(tmp_path):
    write(tmp_path, "ab", a=stored("twice"), b=stored("twice"))
    with pytest.raises(ValueError, match="'twice', in a and in b"):
        book_questions(tmp_path)


def test_a_notebook_that_stores_no_data_is_run(tmp_path):
    code = "from lib.course import *\nquiz(Question('?', [right('a', Text('b'))]))"
    write(tmp_path, "a", a=new_code_cell(code))
    assert [x.question.prompt for x in book_questions(tmp_path)] == ["?"]
