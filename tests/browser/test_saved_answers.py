"""Nothing typed is lost: answers, scores, the chosen number and the exam's clock."""

from dataclasses import replace
from json import dumps

import pytest
from playwright.sync_api import expect

from lib.course import Number, Text, wrong
from lib.course.practice.pager import Series, static_html
from lib.course.quizzes.quizzes import quiz_html
from lib.course.vendor import library_source
from tests.browser.quiz_page import (
    CHOICE,
    FREE,
    A,
    B,
    C,
    calculation,
    results,
    scores,
    text,
    write_page,
)
from unsupervised_book.server import serving

SUM = calculation(1, 2, id="sum")
EXAMS = Series(
    "exam",
    lambda number: [calculation(number, id=f"exam/{number}/sum")],
    Text("Klausur"),
    Text("Neue Klausur"),
    in_site=3,
    minutes=45,
)


def values(page):
    return page.locator(".quiz :is(input, textarea)").evaluate_all(
        "all => all.map(x => x.type === 'checkbox' ? x.checked : x.value)"
    )


def test_work_survives_navigation_reload_and_a_second_tab(visit, tmp_path):
    path = write_page(tmp_path, quiz_html(CHOICE, SUM, FREE, graded=True))
    page = visit(path)
    page.get_by_label("a", exact=True).check()
    page.get_by_label("x1").fill("√4")
    page.locator("textarea").fill("<b>Text</b>")
    filled = values(page)
    page.goto(write_page(tmp_path, "", "other").as_uri())
    page.go_back()
    assert values(page) == filled
    expect(page.locator(".verdict")).to_have_count(0)

    tab = page.context.new_page()
    tab.goto(path.as_uri())
    tab.get_by_label("c", exact=True).check()
    tab.locator(".grade").click()
    expect(page.locator(".score strong")).to_contain_text("1,5 von 4")
    page.reload()
    expect(page.locator(".score strong")).to_contain_text("1,5 von 4")
    assert values(page) == values(tab) != filled
    assert len(page.evaluate("bookStore.keys('result/')")) == 3

    tab.evaluate("bookStore.erase()")
    expect(page.locator(".score")).to_have_count(0)
    assert not any(values(page))


def test_a_new_edition_never_moves_an_answer(visit, tmp_path):
    page = visit(write_page(tmp_path, quiz_html(CHOICE, SUM)))
    for label in "ab":
        page.get_by_label(label, exact=True).check()
    page.locator(".check").first.click()
    page.get_by_label("x0").fill("7")
    page.get_by_label("x1").fill("8")

    def publish(options, numbers):
        questions = replace(SUM, numbers=numbers), replace(CHOICE, options=options)
        write_page(tmp_path, quiz_html(*questions))
        page.reload()

    publish([C, B, A], [Number("reworded", 2), Number("x0", 1)])
    assert values(page) == ["8", "7", False, True, True]
    expect(page.locator(".verdict.wrong")).to_be_visible()

    publish([A, wrong("new", text("Neu")), C], [Number("other", 5), Number("x1", 2)])
    assert values(page) == ["", "8", True, False, False]
    expect(page.locator(".verdict")).to_contain_text(["überarbeitet"] * 2)

    publish([A, B, C], [Number("u", 2), Number("v", 1), Number("w", 1)])
    assert values(page)[:3] == ["8", "7", ""]


def test_odd_records_and_a_practice_round_leave_a_question_blank(visit, tmp_path):
    page = visit(write_page(tmp_path, quiz_html(SUM)))
    for record in (7, {"ticks": 1, "fields": [None, {"typed": 3}], "text": []}):
        page.evaluate("record => bookStore.set('answer/sum', record)", record)
        page.reload()
        assert values(page) == ["", ""]
    page.get_by_label("x0").fill("5")
    fresh = f"<div data-fresh>{quiz_html(SUM)}</div>"
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", fresh)
    page.get_by_label("x1").last.fill("2")
    assert values(page) == ["5", "", "", "2"]
    page.reload()
    assert values(page) == ["5", ""]


def answer(at, checked=False, typed_at=None, **typed):
    """An entry of the store. Edition 2.1.0 wrote them without ``typed_at``."""
    value = {"text": typed.pop("text", ""), "ticks": typed.pop("ticks", [])}
    value["fields"] = [{"key": k, "answer": k, "typed": x} for k, x in typed.items()]
    value["checked"] = checked
    return {"at": at, "value": value | ({"typedAt": typed_at} if typed_at else {})}


def joined(page, ours, theirs):
    """The store's values after importing ``theirs`` twice over ``ours``."""
    taken_again, values = page.evaluate(
        """([ours, theirs]) => {
          bookStore.erase();
          bookStore.merge(ours);
          const take = () => bookStore.merge(bookMerge.work(theirs));
          take();
          return [take(), bookStore.keys().map(key => [key, bookStore.get(key)])];
        }""",
        [ours, theirs],
    )
    assert taken_again == 0
    return dict(values)


def test_typing_gives_way_only_to_later_typing(visit, tmp_path):
    page = visit(write_page(tmp_path, ""))
    mine = answer(5, x="mine")
    for ours, theirs, expected in [
        (mine, answer(9, True), mine),
        (mine, answer(9, typed_at={"x": 9}), mine),
        (mine, answer(9, x=" "), mine),
        (mine, answer(9, True, {"x": 1}, x="old"), mine),
        (mine, answer(1, x="old"), mine),
        (mine, answer(9, True, x="new"), answer(0, True, x="new")),
        (mine, answer(9, True, y="new"), answer(0, x="mine", y="new")),
        (mine, answer(1, x="old", y="old"), answer(0, x="mine", y="old")),
        (mine, answer(9, True, x="mine"), answer(0, True, x="mine")),
        (answer(9, True), mine, mine),
        (answer(9, typed_at={"x": 9}), mine, answer(0)),  # emptied here, on purpose
        (answer(5, text="a"), answer(9, ticks=["b"]), answer(0, text="a", ticks=["b"])),
        (answer(5, ticks=["a"]), answer(9, ticks=["b"]), answer(0, ticks=["b"])),
    ]:
        (value,) = joined(page, {"answer/a": ours}, {"answer/a": theirs}).values()
        assert {part: value[part] for part in expected["value"]} == expected["value"]

    test = {"answer/a": answer(9, True, x="old"), "answer/b": answer(10, True)}
    assert joined(page, {"answer/a": mine}, test)["answer/a"] == mine["value"]

    for theirs, kept in [
        ({"code": "new"}, "new"),
        ({"code": ""}, "mine"),
        ({"code": "only checked", "typedAt": 1}, "mine"),
    ]:
        ours = {"exercise/a": {"at": 5, "value": {"code": "mine"}}}
        values = joined(page, ours, {"exercise/a": {"at": 9, "value": theirs}})
        assert values["exercise/a"]["code"] == kept


def test_the_first_score_of_two_devices_stays_the_first(visit, tmp_path):
    def score(at, earned, **marked):
        value = {"earned": earned, "possible": 9, **marked}
        return {"score/exam/1": {"at": at, "value": value}}

    page = visit(write_page(tmp_path, ""))
    for ours, theirs, expected in [
        (score(1, 3), score(5, 9), [3, 9]),
        (score(5, 9), score(1, 3), [3, 9]),
        (score(1, 3), score(5, 4, marked=1), [4]),  # since then scored
    ]:
        assert joined(page, ours, theirs)["score/exam/1"]["earned"] == expected[0]
        assert scores(page, "exam/1") == expected


def test_a_blank_marking_gives_way_to_real_work_on_either_device(visit, tmp_path):
    def marking(at, earned, typed_at=None, later="", **typed):
        score = {"earned": earned, "possible": 1, "marked": at}
        return {
            f"score/t{later}": {"at": at, "value": score},
            f"result/a@{at}": {"at": at, "value": earned},
            "answer/a": answer(at, True, typed_at, **typed),
        }

    page = visit(write_page(tmp_path, ""))
    blank, real = marking(1000, 0), marking(5000, 1, {"x": 4000}, x="1")
    old_blank = {
        "score/t": {"at": 1001, "value": {"earned": 0, "possible": 1}},
        "answer/a": answer(1000, True),
    }
    copied = blank | marking(2000, 1, {"x": 1500}, "@2000", x="1")
    for one, other, on_record in [
        (blank, real, [1]),
        (old_blank, real, [1]),
        (marking(9000, 0), real, [1]),
        (blank, {"answer/a": answer(500, x="1")}, []),
        (blank, {}, [0]),
        (blank, copied, [0, 1]),
        (copied, real, [0, 1, 1]),
        (blank | {"answer/a": answer(1500, x="copied")}, real, [0, 1]),
        (marking(1000, 0, {"x": 900}, x="wrong"), real, [0, 1]),
        (
            marking(1000, 0) | {"answer/a": answer(2000, False, {"x": 2000})},
            real,
            [0, 1],
        ),
    ]:
        for ours, theirs in [(one, other), (other, one)]:
            joined(page, ours, theirs)
            assert scores(page, "t") == results(page, "a") == on_record


def test_a_copy_that_missed_the_news_overwrites_nothing(visit, tmp_path):
    """As in JupyterLab, where outputs precede their scripts and leave the page."""
    page = visit(write_page(tmp_path, quiz_html(SUM, graded=True)))
    page.get_by_label("x0").fill("5")
    page.evaluate("(away = document.querySelector('.quiz')).remove()")
    page.evaluate(
        """html => {
          document.body.insertAdjacentHTML("beforeend", html);
          document.querySelectorAll(".number input")[1].value = "6";
        }""",
        quiz_html(SUM),
    )
    assert values(page) == ["5", "6"]
    page.evaluate("document.body.append(away)")
    page.locator(".grade").click()
    page.reload()
    assert values(page) == ["5", "6"]


def test_two_books_on_a_host_stay_apart(visit, tmp_path):
    for name in ("one", "two"):
        write_page(tmp_path / name, quiz_html(SUM))
    with serving(tmp_path) as host:
        page = visit(f"{host}/one/page.html")
        page.get_by_label("x0").fill("5")
        page.goto(f"{host}/two/page.html")
        assert values(page) == ["", ""]
        page.evaluate("bookStore.erase()")
        edition = tmp_path / "one" / "page.html"
        edition.write_bytes(edition.read_bytes().replace(b'.js"', b'.js?v=2"'))
        page.goto(f"{host}/one/page.html")
        assert values(page) == ["5", ""]


def test_notebook_7_finds_its_answers_with_or_without_a_folder(visit, tmp_path):
    path = write_page(tmp_path, quiz_html(SUM))
    html, page = path.read_text("utf-8"), visit("about:blank")

    def open_with(**config):
        data = (
            f'<script id="jupyter-config-data" type="application/json">{dumps(config)}'
        )
        path.write_text(html.replace("<link", f"{data}</script><link"), "utf-8")
        page.goto(path.as_uri())
        return values(page)

    open_with()
    page.get_by_label("x0").fill("5")
    assert open_with(serverRoot="~/my book") == ["5", ""]
    page.get_by_label("x1").fill("6")
    assert open_with() == ["5", "6"]
    assert open_with(serverRoot="~/other") == ["5", ""]
    page.evaluate("bookStore.remove('answer/sum')")
    assert open_with(serverRoot="~/other") == ["", ""]
    assert open_with(serverRoot="~/my book") == ["5", "6"]
    page.evaluate("bookStore.erase()")
    assert open_with() == ["", ""]


@pytest.fixture
def pager(tmp_path, monkeypatch):
    monkeypatch.setattr("lib.course.site_build.frames_folder", lambda: tmp_path)
    monkeypatch.setattr("lib.course.site_build.DATA_URL", ".")
    return static_html(EXAMS)


@pytest.fixture
def exams(tmp_path, pager):
    return write_page(tmp_path, pager)


def expect_exam(page, number, typed):
    expect(page.locator(".pager select")).to_have_value(str(number))
    expect(page.locator(".quiz")).to_have_attribute("data-sheet", f"exam/{number}")
    expect(page.get_by_label("x0")).to_have_value(typed)


def test_each_number_keeps_its_answers_and_has_an_address(visit, exams):
    page = visit(exams)
    page.get_by_label("x0").fill("11")
    page.get_by_role("button", name="Neue Klausur").click()
    expect_exam(page, 2, "")
    expect(page.get_by_text("bleiben unter Nummer 1 erhalten")).to_be_visible()
    assert page.url.endswith("?exam=2#practice-exam")
    page.get_by_label("x0").fill("22")
    page.goto("about:blank")
    page.go_back()
    expect_exam(page, 2, "22")
    page.goto(exams.as_uri())
    expect_exam(page, 2, "22")
    page.goto(exams.as_uri() + "?exam=1")
    expect_exam(page, 1, "11")
    page.goto(exams.as_uri() + "?exam=4711")
    expect(page.get_by_text("Nummer 4711 bekommst du in JupyterLab")).to_be_visible()

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Antworten löschen").click()
    expect_exam(page, 1, "11")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Antworten löschen").click()
    page.reload()
    expect_exam(page, 1, "")


def test_a_number_chosen_while_the_page_loads_is_shown(visit, tmp_path, pager):
    early = "<script>document.querySelector('.pager select').value = '3'</script>"
    expect_exam(visit(write_page(tmp_path, pager + early)), 3, "")


def test_the_clock_survives_a_reload_pauses_and_stops(visit, exams):
    page = visit(exams)
    timer = page.get_by_role("timer")

    def come_back_at(minute):
        page.clock.set_fixed_time(1e9 + 60 * minute)
        page.reload()

    come_back_at(0)
    page.get_by_label("x0").fill("1")
    come_back_at(10)
    expect(timer).to_contain_text("Noch 35:00")
    page.get_by_role("button", name="Pause").click()
    come_back_at(100)
    expect(timer).to_contain_text("Noch 35:00")
    page.get_by_role("button", name="Weiter").click()
    come_back_at(137)
    expect(timer).to_contain_text("Zeit um seit 2:00")
    page.locator(".grade").click()
    come_back_at(200)
    expect(timer).to_contain_text("Gebraucht: 47:00")
    assert scores(page, "exam/1") == [1]


def test_an_exam_graded_before_the_parser_came_gets_its_points(visit, tmp_path):
    exam = quiz_html(calculation(0.5, id="half"), graded=True, sheet="exam/1")
    slow = "<script>bookLibrary = () => new Promise(come => arrive = come)</script>"
    page = visit(write_page(tmp_path, slow + exam, parser=False))
    page.locator("input").fill("1/√4")
    page.locator(".grade").click()
    assert scores(page, "exam/1") == [0]
    page.add_script_tag(content=library_source("jsep"))
    page.evaluate("arrive()")
    assert scores(page, "exam/1") == [1]
