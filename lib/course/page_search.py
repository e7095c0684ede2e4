"""The query box's answers, on NumPy alone, so that the page gives the same ones."""

from collections.abc import Callable
from html import escape
from typing import Any

import numpy as np

from lib import lsa, retrieval
from lib.retrieval import Answer

MAX_LENGTH = 500
DECIMALS = 6  # of the model's numbers, which a phone has to download


class CrossSearch:
    """Two `Search` objects on one ``LSA(tfidf=True)``; a query's script picks one."""

    def __init__(self, *, chinese_queries: Any, other_queries: Any) -> None:
        model = other_queries.model
        if chinese_queries.model is not model or model.idf_ is None:
            raise ValueError("Both searches need the same LSA, with tfidf=True.")
        arrays = {
            "idf": model.idf_,
            "V": model.components_.T * (model.singular_values_ > 0),
            "for_chinese": chinese_queries.coordinates,
            "for_others": other_queries.coordinates,
        }
        #: All that a search needs, in the types of JSON.
        self.index = {"terms": list(other_queries.terms)} | {
            name: array.round(DECIMALS).tolist() for name, array in arrays.items()
        }

    def __call__(self, query: str) -> Answer:
        """The best pages."""
        return _find(self.index, query)


def _find(index: dict[str, Any], query: str) -> Answer:
    terms, idf, V = index["terms"], np.array(index["idf"]), np.array(index["V"])
    pages = index["for_chinese" if retrieval.has_chinese(query) else "for_others"]
    words = retrieval.match_terms(query, terms)
    return retrieval.find_pages(
        words, terms, lambda X: lsa.fold_in(lsa.tf_idf(X, idf), V), np.array(pages)
    )


def search_html(box: dict[str, Any], query: str) -> str:
    """What the page shows for a query, from the data that `query_box` published."""
    return answer_html(lambda text: _find(box["index"], text), box["words"], query)


def answer_html(
    find: Callable[[str], Answer], words: dict[str, Any], query: str
) -> str:
    """The answer in ``words``, which are HTML. The reader's own words stay text."""
    query = query.strip()
    if len(query) > MAX_LENGTH:
        body = words["too_long"]
    else:
        body = _hits_html(find(query), words) if query else ""
    # The classes tell MathJax 2 and 3 to leave everything inside alone.
    return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'


def _hits_html(answer: Answer, words: dict[str, Any]) -> str:
    unknown = _listed(words["unknown"], answer.unknown)
    if not answer.known:
        return words["no_known_word"] + unknown
    understood = _listed(words["known"], answer.known) + unknown
    if not answer.hits:
        return understood + words["no_hit"]
    head = "".join(
        f'<th style="padding-right: 1.5em">{column}</th>' for column in words["columns"]
    )
    rows = "".join(
        f"<tr><td>{cosine:.2f}</td><td>{words['titles'][at]}</td></tr>"
        for at, cosine in answer.hits
    )
    return (
        f'{understood}<table style="text-align: left"><thead><tr>{head}</tr></thead>'
        f"<tbody>{rows}</tbody></table>"
    )


def _listed(label: str, words: list[str]) -> str:
    return f"<p>{label} {escape(', '.join(words))}</p>" if words else ""
