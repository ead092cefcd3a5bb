"""Serves the page in a made-up language, in which any Latin word must have missed the catalogue."""

import re
from functools import cache
from string import ascii_letters

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer

from euchre_server.app import STATIC
from euchre_server.rooms.people import BOT_NAMES
from tests.browser.reader import Reader
from tests.support.playing import NAMES

_NOT_FOR_TRANSLATION = re.compile(
    r"https?://\S+|127\.0\.0\.1\S*|\b({})\b".format(
        "|".join(["Euchre", "Guest", "Tuesdays", *NAMES, *BOT_NAMES, "Chrome", "Linux"])
        + r"|[A-Z\d]{4}[ -]?[A-Z\d]{4}|[0-9a-f]{8,}|[A-Z]"  # Codes, hashes, and a card's index.
    )
)
_SMALL = "".join(map(chr, range(0x430, 0x430 + 26)))
_LETTERS = str.maketrans(ascii_letters, _SMALL + _SMALL.upper())

_ENGLISH, _BULGARIAN = 'en:{name:"English",codes:["en"]', 'bg:{name:"English",codes:["bg"]'
# In Bulgarian, the browser writes dates and lists in Cyrillic too.
_SET_LANGUAGE = """Object.defineProperty(navigator, "languages", { value: ["bg"] });"""
# Notes every text that is ever shown or spoken, also on the way to the screen that a test awaits.
_WATCH = """
const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "alt", "placeholder", "title"];
const noted = new Set();
function note(text) {
  if (/[A-Za-z]/.test(text ?? "") && !noted.has(text) && noted.add(text)) noteLatin(text);
}
function read(node) {
  if (node.nodeType === Node.TEXT_NODE) return note(node.data);
  for (const name of SPOKEN) note(node.getAttribute?.(name));
  if (node.matches?.("textarea")) note(node.value);
  if (!node.matches?.("code, kbd, style, option[lang]")) node.childNodes.forEach(read);
}
const changes = { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN };
new MutationObserver(() => {
  const app = document.getElementById("app");
  if (!app?.firstChild) return;
  read(app);
  note(document.title);
}).observe(document, changes);
"""


def translated(english):
    """Changes each letter, but for those of a tag."""
    return re.sub(r"(</?\w+>)|\w+", lambda found: found[1] or found[0].translate(_LETTERS), english)


class _Translator(Transformer):
    def visit_TextElement(self, node):
        node.value = translated(node.value)
        return node


@cache
def _translated_part(source):
    return serialize(_Translator().visit(parse(source, with_spans=False)))


async def _translate(route):
    response = await route.fetch(url=route.request.url.replace("-bg-", "-en-"))
    await route.fulfill(response=response, body=_translated_part(await response.text()))


@cache
def _script_with_languages():
    [script] = (path for path in STATIC.glob("assets/*.js") if _ENGLISH in path.read_text("utf-8"))
    return script


async def _offer_bulgarian(route):
    """Puts it in the place of English in the script's list of languages."""
    script = _script_with_languages().read_text("utf-8").replace(_ENGLISH, _BULGARIAN)
    await route.fulfill(content_type="text/javascript; charset=utf-8", body=script)


class PseudoLanguage(Reader):
    words = staticmethod(translated)

    def _note(self, text):
        if re.search("[A-Za-z]", _NOT_FOR_TRANSLATION.sub("", text)):
            self.faults.add(text)

    async def attach(self, page):
        await page.expose_function("noteLatin", lambda text: self._note(text))
        await page.add_init_script(_SET_LANGUAGE + _WATCH)
        await page.route("**/*.ftl", _translate)
        await page.route(f"**/{_script_with_languages().name}", _offer_bulgarian)
