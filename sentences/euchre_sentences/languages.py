"""Finds the catalogue's languages. Each is a folder with a `language.ftl`."""

from collections.abc import Iterable
from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from euchre_sentences.saying import CATALOGUE

LANGUAGES = sorted(file.parent.name for file in CATALOGUE.glob("*/language.ftl"))


def language_for(codes: Iterable[str]) -> str:
    """Returns the language that suits the first code that any suits, or else English."""
    return next(filter(None, map(_by_code().get, codes)), "en")


@cache
def _by_code() -> dict[str, str]:
    return {code: language for language in LANGUAGES for code in _codes_of(language)}


def _codes_of(language: str) -> list[str]:
    """Reads one file. `say` would parse all the language's sentences, which may never be needed."""
    bundle = FluentBundle(["en"])
    bundle.add_resource(FluentResource((CATALOGUE / language / "language.ftl").read_text("utf-8")))
    pattern = bundle.get_message("language-codes").value
    assert pattern is not None
    return str(bundle.format_pattern(pattern)[0]).split()
