"""Answers are kept, come back in the review, and travel between devices."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from lib.course.practice import KINDS, exam_questions
from tests.journeys.answering import (
    choose,
    due,
    enter,
    fields,
    follow_menu,
    play_round,
    press,
    question,
    row,
    score_yourself,
    solution,
)

RELEASED = Path(__file__).with_name("released")


def test_the_mini_test_on_two_devices(laptop, phone, tmp_path):
    page = laptop.open("09_mini_test")
    fourth = question(page, "mini-test-generation")
    laptop.type(fourth.locator("textarea"), "Neue Daten, die echten ähneln")

    # On the phone she writes only the first answer, and scores it after the marking.
    written, choices = phone.open("09_mini_test").locator(".quiz.graded").all()
    first = written.locator(".question").first
    phone.type(first.locator("textarea"), "Lernen ohne Labels")
    phone.press(written.locator(".grade"))
    expect(written.locator(".score strong")).to_contain_text("0 von 32")
    expect(written.locator(".to-reread a[href$=kmeans-algorithm]")).to_be_visible()
    score_yourself(phone, first, criteria=2)
    expect(written.locator(".score strong")).to_contain_text("2 von 32")
    choose(phone, choices.locator(".question").first, right=True)
    phone.press(choices.locator(".grade"))
    link = choices.locator(".to-reread a").last
    expect(link).to_have_attribute("href", "06_kmeans.html#kmeans-algorithm")

    file = phone.export_work(tmp_path)
    expect(laptop.import_work(file)).to_contain_text("ist eingelesen")
    laptop.open("09_mini_test")
    expect(page.locator("textarea").first).to_have_value("Lernen ohne Labels")
    expect(fourth.locator("textarea")).to_have_value("Neue Daten, die echten ähneln")

    expect(laptop.import_work(file)).to_contain_text("enthält nichts")
    expect(row(page, "scores", "Die zehn Fragen").first).to_have_text("2 / 32")
    expect(row(page, "scores", "Das Quiz zu den zehn").first).to_have_text("1 / 10")
    laptop.press(page.get_by_role("link", name="Mini-Test: Das Quiz zu den zehn"))
    expect(page.locator("h2", has_text="Das Quiz zu den zehn")).to_be_in_viewport()

    phone.come_back(days=1)
    expect(due(phone.open("18_progress"))).to_have_text("19")


def test_a_look_at_the_solutions_spoils_no_other_devices_test(laptop, phone, tmp_path):
    for test in phone.open("09_mini_test").locator(".quiz.graded").all():
        phone.press(test.locator(".grade"))
    # She copies one solution of the written part, and leaves the choices blank.
    score_yourself(phone, phone.page.locator(".question").first, criteria=0)
    phone.type(phone.page.locator("textarea").first, "Abgeschrieben")
    score_yourself(phone, phone.page.locator(".question").first, criteria=1)
    phone.press(phone.page.locator(".grade").first)

    choices = laptop.open("09_mini_test").locator(".quiz.graded").last
    for each in choices.locator(".question").all():
        choose(laptop, each, right=True)
    laptop.press(choices.locator(".grade"))

    for giver, taker in [(phone, laptop), (laptop, phone)]:
        expect(taker.import_work(giver.export_work(tmp_path))).to_be_visible()
        page = taker.page
        expect(row(page, "scores", "Das Quiz zu den")).to_have_text(["10 / 10", "–"])
        expect(row(page, "scores", "Die zehn Fra")).to_have_text(["0 / 32", "1 / 32"])
        expect(row(page, "chapters", "Mini-Test").first).to_have_text("10 / 20")
    laptop.come_back(days=1)
    expect(due(laptop.open("18_progress"))).to_have_text("10")


def test_a_mock_exam_with_a_break_and_its_review_next_day(phone):
    page = phone.open("15_exam_practice", "?exam=3#practice-exam")
    exam, timer = page.locator("#practice-exam"), page.get_by_role("timer").first
    choose(phone, question(page, "exam/3/statements/labels"), right=True)
    choose(phone, question(page, "exam/3/statements/reduction"), right=False)
    phone.type(exam.locator("textarea").first, "Weiß ich nicht genau")
    scaling = question(page, "exam/3/min-max")
    enter(phone, scaling, [*solution(scaling)[:-1], "99"])
    variance = question(page, "exam/3/explained-variance")
    enter(phone, variance, solution(variance))
    expect(timer).to_be_in_viewport()
    expect(variance.locator(".solution")).to_be_hidden()

    # She looks at her progress, and returns through the menu.
    follow_menu(phone, "18_progress")
    follow_menu(phone, "15_exam_practice")
    offer = page.locator(".continue")
    expect(offer).to_contain_text("Klausur Nr. 3 läuft noch")
    expect(offer).to_be_in_viewport()
    phone.press(offer.get_by_role("link", name="Probeklausur zur Vorlesung"))
    expect(variance).to_be_in_viewport()
    expect(timer).to_contain_text(re.compile(r"Noch 4\d:"))
    phone.press(exam.get_by_role("button", name="Pause"))
    expect(offer).to_contain_text("Klausur Nr. 3 wartet auf dich")

    phone.press(exam.locator(".grade"))
    expect(offer).to_have_count(0)
    points = exam.locator(".score strong [lang=de]")
    first_score = points.inner_text().split()[1]
    assert 5 < float(first_score.replace(",", ".")) < 10
    link = exam.locator(".to-reread a").first
    expect(link).to_have_attribute("href", re.compile(r"^02_dimensionality\.html#"))

    # Copying in the solution changes the sheet, but not what is on record.
    phone.press(scaling.locator(".solution > summary"))
    phone.type(fields(scaling).last, solution(scaling)[-1])
    phone.press(exam.locator(".grade"))
    expect(points).to_have_text("Punkte: 10 von 45")
    expect(exam.locator(".score")).to_contain_text(f"Auswertung: {first_score} von")

    trained = row(
        follow_menu(phone, "18_progress"), "chapters", "Klausurtraining"
    ).first
    expect(trained).to_contain_text(re.compile(r"^1 / "))

    # Nor does it on another day.
    phone.come_back(days=1)
    page = phone.open("15_exam_practice", "?exam=3#practice-exam")
    scaling = question(page, "exam/3/min-max")
    enter(phone, scaling, [solution(scaling)[0] + "0"])
    phone.press(page.locator("#practice-exam .grade"))
    phone.open("18_progress")
    trained = row(page, "chapters", "Klausurtraining").first
    expect(trained).to_contain_text(re.compile(r"^1 / "))
    scores = row(page, "scores", "Probeklausur zur Vorlesung, Nr. 3")
    expect(scores).to_have_text([f"{first_score} / 45", "10 / 45"])
    expect(due(page)).to_have_text("11")
    expect(row(page, "topics", "Die Min-Max-Skalierung")).to_have_text("0 / 1")
    expect(row(page, "topics", "Erklärte Varianz")).to_have_count(0)

    # Choices return as they were asked, and calculations with new numbers.
    shown = {*play_round(phone), *play_round(phone)}
    missed = {each.id for each in exam_questions(3)}
    missed -= {"exam/3/statements/labels", "exam/3/explained-variance"}
    for name in (each.removeprefix("exam/3/") for each in missed):
        assert shown & ({f"{name}/21"} if name in KINDS else {name, f"exam/3/{name}"})


def test_a_chapters_slips_return_in_the_daily_rounds(phone):
    page = phone.open("03_pca")
    paper = question(page, "pca-five-points-by-hand")
    phone.type(paper.get_by_role("textbox", name="Anteil von PC1 in %"), "0,9")
    page.keyboard.press("Enter")
    expect(paper.locator(".why:visible")).to_contain_text("in Prozent")
    share = question(page, "pca-explained-share")
    phone.press(share.locator(".check"))
    enter(phone, share, ["85"])
    page.keyboard.press("Enter")

    # Neither a second choice nor a fresh start undoes the first result.
    size = question(page, "pca-covariance-size")
    for right in (False, True):
        choose(phone, size, right)
        phone.press(size.locator(".check"))
    proof = question(page, "pca-show-uncorrelated")
    score_yourself(phone, proof, criteria=1)
    page.once("dialog", lambda dialog: dialog.accept())
    phone.press(page.locator(".quiz", has=proof).locator(".start-over"))
    score_yourself(phone, proof, criteria=9)
    expect(proof.locator(".verdict.right")).to_be_visible()

    def know_it(name, stage):
        if name.startswith("glossary/"):
            phone.press(stage.locator("summary"))
            press(phone, "knew")
        elif name == "pca-covariance-size":
            expect(stage.locator("input:checked")).to_have_count(0)
            expect(stage.locator("mjx-container:visible").first).to_be_visible()
            choose(phone, stage, right=True)
            phone.press(stage.locator(".check"))

    # One right field, and no time for the others: that is no slip.
    begun = question(phone.open("15_exam_practice"), "pca/1")
    enter(phone, begun, solution(begun)[:1])
    page.keyboard.press("Enter")
    expect(begun.locator("[data-state=right]")).to_have_count(1)

    follow_menu(phone, "18_progress")
    expect(due(page)).to_have_text("0")
    slips = row(page, "topics", "Hauptkomponentenanalyse")  # a row for each section
    expect(slips).to_have_text(["0 / 1"] * 3)
    phone.press(page.get_by_role("button", name="zum chinesischen Kapitel"))
    monday = play_round(phone, know_it)
    terms = {name for name in monday if name.startswith("glossary/")}
    assert len(set(monday)) == 8
    assert terms and any(name.endswith("/21") for name in monday)
    expect(page.locator("[data-message=finished]")).to_contain_text(
        f"richtig: {len(terms)} von {len(terms)}"
    )

    phone.come_back(days=1)
    page = phone.open("18_progress")
    expect(
        page.get_by_role("button", name="chinesischen", pressed=True)
    ).to_be_visible()
    expect(due(page)).to_have_text("3")
    tuesday = play_round(phone, know_it)
    slips = {"pca-five-points-by-hand", "pca-covariance-size", "pca-show-uncorrelated"}
    assert set(tuesday[:3]) == slips
    assert not terms & set(tuesday)
    expect(due(page)).to_have_text("2")


def test_a_round_outlasts_reloads_a_second_tab_and_the_night(phone):
    page = phone.open("09_mini_test")
    phone.type(page.locator("textarea").first, "Im Test")
    phone.press(page.locator(".grade").first)

    phone.come_back(days=1)
    page = phone.open("18_progress")
    press(phone, "start")
    stage = page.locator(".stage")
    expect(stage.locator("textarea")).to_have_value("")
    score_yourself(phone, stage, criteria=9)
    page.reload()
    expect(stage.locator(".verdict.right")).to_be_visible()
    press(phone, "next")
    phone.type(stage.locator("textarea"), "Halb fertig")
    second = stage.get_attribute("data-sheet")

    tab = phone.browser.new_page()
    tab.goto(page.url)
    tab.locator(".stage textarea").press("End")
    tab.keyboard.type(", noch")
    expect(stage.locator("textarea")).to_have_value("Halb fertig, noch")

    phone.come_back(days=1)
    page = phone.open("18_progress")
    expect(page.locator(".position")).to_have_text("2 / 8")
    expect(question(page, second).locator("textarea")).to_have_value(
        "Halb fertig, noch"
    )
    press(phone, "stop")
    expect(page.locator("[data-message=finished]")).to_contain_text("richtig: 1 von 1")
    page.reload()
    press(phone, "start")
    expect(page.locator(".stage textarea")).to_have_value("")

    # A round with nothing to lose does not hide what the next day brings.
    phone.come_back(days=1)
    page = phone.open("18_progress")
    expect(due(page)).to_be_visible()
    expect(page.locator(".playing")).to_be_hidden()
    expect(phone.open("09_mini_test").locator("textarea").first).to_have_value(
        "Im Test"
    )


def test_reading_on_next_day_and_a_backup_that_undoes_erasing(phone, tmp_path):
    page = phone.open("00_start")
    expect(page.locator(".continue")).to_be_hidden()
    follow_menu(phone, "05_clustering")
    value = question(page, "clustering-min-max-value")
    enter(phone, value, ["3/4"])
    heading = page.locator("h2", has_text="Die Min-Max-Skalierung")
    phone.press(page.locator(".secondary-toggle:visible").first)
    phone.press(page.locator("dialog").get_by_role("link", name="Die Min-Max-Skal"))
    expect(heading).to_be_in_viewport()
    page.wait_for_timeout(1000)  # she reads

    phone.come_back(days=1)
    backup = phone.export_work(tmp_path)
    page = phone.page
    press(phone, "ask")
    press(phone, "keep")
    expect(phone.import_work(backup)).to_contain_text("enthält nichts")
    press(phone, "ask")
    press(phone, "erase")
    expect(phone.open("00_start").locator(".continue")).to_be_hidden()

    expect(phone.import_work(backup)).to_contain_text("ist eingelesen")
    phone.press(phone.open("00_start").locator(".continue a", has_text="Clustering"))
    expect(page.locator("h2", has_text="Die Min-Max-Skalierung")).to_be_in_viewport()
    expect(fields(question(page, "clustering-min-max-value"))).to_have_value("3/4")


def expect_answers(page, entries):
    """Each answer to a question of this page is on show; returns their keys."""
    shown = page.locator(".question").evaluate_all(
        """all => all.map(question => [`answer/${question.dataset.id}`, {
          typed: [...question.querySelectorAll("[type=text], textarea")]
            .map(field => field.value).filter(Boolean),
          ticks: question.querySelectorAll(":checked").length,
          checked: Boolean(question.querySelector(".verdict:not(.revised)")),
        }])"""
    )
    shown = {key: answer for key, answer in shown if key in entries}
    for key, answer in shown.items():
        saved = entries[key]["value"]
        typed = [*(field["typed"] for field in saved["fields"]), saved["text"]]
        assert answer == {
            "typed": list(filter(None, typed)),
            "ticks": len(saved["ticks"]),
            "checked": saved["checked"],
        }, key
    return set(shown)


def test_what_edition_2_1_0_stored_and_exported_opens_whole(laptop, phone, tmp_path):
    """That edition wrote both files, on one laptop."""
    file = RELEASED / "answers-export.json"
    entries = json.loads(file.read_bytes())["entries"]
    laptop.inherit(RELEASED / "answers-storage.json")
    page = laptop.open("00_start")
    expect(page.locator(".continue a")).to_contain_text("k-Means")

    opened = expect_answers(laptop.open("03_pca"), entries)
    laptop.open("15_exam_practice")
    expect(question(page, "pca/2").locator(".verdict.right")).to_be_visible()
    expect(page.locator("#practice-exam .score")).to_be_visible()
    expect(page.get_by_role("link", name="zum Lehrbuch").first).to_be_in_viewport()
    opened |= expect_answers(page, entries)
    opened |= expect_answers(laptop.open("09_mini_test"), entries)
    assert opened == {key for key in entries if key.startswith("answer/")}

    # A free answer that was left unscored then still earns its point.
    score_yourself(laptop, question(page, "mini-test-clustering"), criteria=1)
    laptop.open("18_progress")
    expect(row(page, "scores", "Die zehn Fragen")).to_have_text(["3 / 32", "–"])
    expect(page.get_by_role("button", name="EKI09", pressed=True)).to_be_visible()

    expect(phone.import_work(file)).to_contain_text("ist eingelesen")
    expect(row(phone.page, "scores", "Die zehn Fragen").first).to_have_text("2 / 32")
    # Blanks, for which that edition logged no result, count as missed too.
    expect(row(phone.page, "topics", "k-Means++")).to_have_text("0 / 2")
    expect(due(phone.page)).to_have_text(due(page).inner_text())
    arrived = json.loads(phone.export_work(tmp_path).read_bytes())["entries"]
    answers = {key for key in entries if not key.startswith("exercise/")}
    assert all(arrived[key] == entries[key] for key in answers)
