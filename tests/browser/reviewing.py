"""What the tests of the coach share."""

from tests.browser.chromium import LAN_NAME

DESKTOP = {"width": 1280, "height": 720}
COACHING = 180_000  # Milliseconds. The first analysis after an install compiles the search.


async def finish_a_game(visit, server, clients, deals, **rules):
    """On plain http, going alone whenever it can: a sure way to make mistakes."""
    (ann,) = await clients.at_table(server, players=1, rules={"deals": deals, **rules})
    url = f"http://{LAN_NAME}:{server.port}/r/{ann.room}"
    visitor = await visit(url, client=ann)
    await visitor.press("Start game")
    await visitor.rush(-1)  # The last bid on offer is always a loner.
    return visitor
