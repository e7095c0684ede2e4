"""What Anki itself makes of the decks, and of the deck of the first release."""

from dataclasses import replace
from pathlib import Path

import pytest
from anki.collection import Collection, ImportCsvRequest

from lib.course import Number, Question, Text, right, wrong
from unsupervised_book.exports.flashcards import question_card, write_deck
from unsupervised_book.questions import Placed

WHY = Text("Darum.", "因此。")
QUESTIONS = [
    Question(Text("Was?", "什么？"), [right("$a$", WHY), wrong(WHY, WHY)], id="what"),
    Question([WHY, "$$x=1$$"], numbers=[Number("$x$", 1)], solution=WHY, id="x"),
    Question(Text("Warum?", "为什么？"), criteria=[WHY], solution=WHY, id="why"),
]
# What f493e8d wrote for these questions.
RELEASED = Path(__file__).with_name("released_deck.txt")


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


def deck(folder, questions, language="de"):
    placed = [Placed(each, "03_pca", Text("Titel", "标题"), "") for each in questions]
    path = folder / "deck.txt"
    write_deck(path, language, [question_card(each, language) for each in placed])
    return path


def load(anki, path):
    """Import with what the dialog proposes."""
    metadata = anki.get_csv_metadata(str(path), None)
    anki.import_csv(ImportCsvRequest(path=str(path), metadata=metadata))


def study(anki):
    """Answer every card once."""
    for card in map(anki.get_card, anki.find_cards("")):
        card.start_timer()
        anki.sched.answerCard(card, 4)


def progress(anki):
    cards = map(anki.get_card, anki.find_cards(""))
    return {card.id: (card.reps, card.due, card.ivl) for card in cards}


def test_a_reworded_card_is_updated_and_keeps_its_reviews(anki, tmp_path):
    load(anki, deck(tmp_path, QUESTIONS))
    study(anki)
    before = progress(anki)
    reworded = replace(QUESTIONS[0], prompt=Text("Welches?", "哪个？"))
    load(anki, deck(tmp_path, [reworded, *QUESTIONS[1:]]))
    assert progress(anki) == before
    assert (
        len(anki.find_cards('"deck:Unüberwachtes Lernen" tag:03_pca prop:reps=1')) == 3
    )
    assert len(anki.find_notes("Welches")) == 1
    assert not anki.find_notes("Was")


def test_the_languages_do_not_overwrite_each_other(anki, tmp_path):
    for language in ("de", "zh", "en"):
        load(anki, deck(tmp_path, QUESTIONS, language))
    assert anki.note_count() == 9


def test_the_released_deck_stays_whole_beside_the_new_one(anki, tmp_path):
    load(anki, RELEASED)
    study(anki)
    before = progress(anki)
    load(anki, deck(tmp_path, QUESTIONS))
    assert before.items() <= progress(anki).items()
    assert (len(before), anki.note_count()) == (3, 6)


def test_without_its_guid_line_the_new_deck_updates_the_released_one(anki, tmp_path):
    load(anki, RELEASED)
    study(anki)
    before = progress(anki)
    path = deck(tmp_path, [replace(q, solution="Neuigkeit") for q in QUESTIONS])
    path.write_bytes(path.read_bytes().replace(b"#guid column:4\n", b""))
    load(anki, path)
    assert progress(anki) == before
    assert len(anki.find_notes("Neuigkeit")) == 3
