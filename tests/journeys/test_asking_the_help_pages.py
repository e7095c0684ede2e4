"""Chapter 12 answers a reader of each language in their own."""

from playwright.sync_api import expect

from tests.journeys.devices import PATIENCE

#: The page that word matching misses, a question, and the page that answers it.
READERS = {
    "de": (
        "Seitennummer der Folgeseite einfügen*",
        "Wie drucke ich eine Broschüre?",
        "Drucken einer Broschüre",
    ),
    "zh": ("从文件中插入图形*", "怎样在页脚里加上页码？", "将页码插入页脚"),
    "en": (
        "Merging and Splitting Cells*",
        "I'd like to change the background colour",
        "Defining Background Colors",
    ),
}


def test_readers_of_each_language_ask_in_their_own_words(phone):
    page = phone.open("12_lsa")
    box = page.locator(".query-box").first
    for language, (missed, question, answer) in READERS.items():
        phone.press(page.locator(f".language-switch [value={language}]"))
        expect(page.get_by_text(missed)).to_be_visible()

        phone.type(box.locator("input"), question)
        phone.press(box.locator("button"))
        best = box.locator("tbody tr").first
        expect(best).to_contain_text(answer, use_inner_text=True, timeout=PATIENCE)
