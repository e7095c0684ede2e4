"""Of texts that exist in several languages, each reader sees their own."""

from collections.abc import Mapping

import pandas as pd

from lib._support.languages import Text, known_languages

#: Whose version a language without one gets: most readers know some English.
DEFAULT = "en"


def own_version(versions: Mapping[str, object], spec: str = "") -> Text:
    """Data or results by language code, formatted by ``spec``, such as ``".2f"``.

    They are no passage: no catalogue translates them, and a copy of the book in one
    language keeps them all.
    """
    return Text.of(
        {
            code: format(versions[code if code in versions else DEFAULT], spec)
            for code in known_languages()
        }
    )


def page_title(page: pd.Series) -> Text:
    """The title of a row of `load_help_pages`."""
    titles = page.filter(like="title_").str.strip()
    return own_version(titles.rename(lambda key: key.removeprefix("title_")).to_dict())
