"""From text to word counts, and from a query to the best pages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from itertools import groupby
from typing import NamedTuple, Protocol

import numpy as np

from lib import lsa
from lib._support.replacing import allow_replacing
from lib._support.types import Floats, Indices

HAN = "\u3400-\u9fff"
# A run of Chinese characters, or a word of two or more other letters.
PIECE = re.compile(rf"([{HAN}]+)|([^\W\d_{HAN}]{{2,}})")
DECIMALS = 9  # cosines that agree this far are tied
STEM = 4  # letters that two forms of a word have in common at their start


def tokenize(text: str) -> list[str]:
    """The words of a text, in lower case.

    Chinese has no spaces: rjieba finds its words.
    """
    # NFKC unifies variants: ﬁ becomes fi.
    text = unicodedata.normalize("NFKC", text).lower()
    words = []
    # A PIECE is a run of Chinese characters,
    # or of two or more other letters.
    for chinese, other in PIECE.findall(text):
        if chinese:
            from rjieba import cut

            words += cut(chinese)
        else:
            words.append(other)
    return words


def match_terms(text: str, terms: Iterable[str]) -> list[str]:
    """Like :func:`tokenize`, but the vocabulary cuts the Chinese: longest term first.

    Between the longer terms, single characters count if they are terms. But two
    characters of which one is unknown are taken for one unknown word.
    """
    known, text = set(terms), unicodedata.normalize("NFKC", text).lower()
    longer = [term for term in known if len(term) > 1 and term in text]
    pattern = "|".join(map(re.escape, sorted(longer, key=len, reverse=True))) or "$"
    words: list[str] = []
    for chinese, other in PIECE.findall(text):
        for part in re.split(f"({pattern})", chinese) if chinese else [other]:
            is_word = part in known or (len(part) == 2 and not known.issuperset(part))
            words += [part] if other or is_word else _single_terms(part, known)
    return words


def _single_terms(chinese: str, known: set[str]) -> list[str]:
    """Each known character, and each unknown stretch as a whole."""
    words: list[str] = []
    for is_known, run in groupby(chinese, known.__contains__):
        stretch = "".join(run)
        words += list(stretch) if is_known else [stretch]
    return words


def nearest_forms(words: Iterable[str], terms: Iterable[str]) -> list[str]:
    """The words, with a term in place of each that only ends differently.

    A reader types "drucke" or "colour" where the pages have "drucken" or "color".
    """
    known = set(terms)

    def nearest(word: str) -> str:
        if word in known or len(word) <= STEM or has_chinese(word):
            return word
        alike = [term for term in known if term.startswith(word[:STEM])]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.85)), word)

    return [nearest(word) for word in words]


def has_chinese(text: str) -> bool:
    """Whether the text holds a Chinese character."""
    return re.search(f"[{HAN}]", text) is not None


def shared_terms(texts: Iterable[str]) -> list[str]:
    """The words of at least two texts, sorted."""
    seen: Counter[str] = Counter()
    for text in texts:
        seen.update(set(tokenize(text)))
    return sorted(word for word in seen if seen[word] > 1)


def count_terms(
    texts: Iterable[str],
    terms: list[str],
) -> Floats:
    """How often each text has each term: (n, p)."""
    if isinstance(texts, str):
        raise TypeError("Pass a list of texts: [text].")
    column = {term: j for j, term in enumerate(terms)}
    documents = [tokenize(text) for text in texts]
    X = np.zeros((len(documents), len(terms)))
    for i, words in enumerate(documents):
        for word in words:
            if word in column:
                X[i, column[word]] += 1
    return X


def log_counts(
    texts: Iterable[str],
    terms: list[str],
) -> Floats:
    """log(1 + count), (n, p): repeats add ever less."""
    return np.log1p(count_terms(texts, terms))


def best_first(scores: Floats) -> Indices:
    """The order of falling scores along the last axis; ties keep their order."""
    return np.argsort(-scores.round(DECIMALS), axis=-1, kind="stable")


def partner_ranks(similarity: Floats) -> Indices:
    """The place (n,) of page i among the hits of query i.

    1 is best. In a tie, the right page comes last.
    """
    right = similarity.diagonal()[:, None]
    return (similarity >= right - 10.0**-DECIMALS).sum(axis=1)


class Answer(NamedTuple):
    """What a search understood, and what it found."""

    #: The query's words that are in the vocabulary, each once.
    known: list[str]
    #: Its other words.
    unknown: list[str]
    #: Page numbers and cosines, best first.
    hits: list[tuple[int, float]]


def find_pages(
    words: list[str],
    terms: list[str],
    place: Callable[[Floats], Floats],
    pages: Floats,
    n_hits: int = 5,
) -> Answer:
    """The pages (n, d) of highest positive cosine with a query's words.

    ``place`` folds log counts (1, p) of the terms into the pages' space.
    """
    counts, vocabulary = Counter(words), set(terms)
    query = place(np.log1p([[counts[term] for term in terms]]))
    cosines = lsa.cosine_similarity(query, pages)[0]
    best = [(int(at), float(cosines[at])) for at in best_first(cosines)[:n_hits]]
    return Answer(
        known=[word for word in counts if word in vocabulary],
        unknown=[word for word in counts if word not in vocabulary],
        hits=[(at, cosine) for at, cosine in best if round(cosine, DECIMALS) > 0],
    )


class _Model(Protocol):
    def transform(self, X: Floats) -> Floats: ...


class Search:
    """Pages placed in an LSA space, to be found by queries.

    Args:
        model: An ``LSA`` fitted to :func:`log_counts` of ``terms``, in any texts.
        terms: The vocabulary: one word for each column that the model has seen.
        pages: The texts to search in.
    """

    def __init__(self, model: _Model, terms: list[str], pages: Iterable[str]) -> None:
        self.model = model
        self.terms = terms
        self.coordinates = model.transform(log_counts(pages, terms))

    def find(self, query: str, n_hits: int = 5) -> Answer:
        """Return the ``n_hits`` pages of highest cosine, as far as it is positive."""
        if not isinstance(n_hits, int | np.integer) or n_hits < 1:
            raise ValueError(f"n_hits must be an integer >= 1, got {n_hits!r}.")
        words, place = tokenize(query), self.model.transform
        return find_pages(words, self.terms, place, self.coordinates, n_hits)


allow_replacing(__name__)
