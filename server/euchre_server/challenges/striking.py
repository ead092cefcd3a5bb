"""The operator's way to take a name off the boards."""

from dataclasses import replace

from euchre_server.challenges.leaderboard import PREFIX, Leaderboard, strike_form
from euchre_server.challenges.tickets import TICKETS, Finish, Ticket
from euchre_server.store import Store, open_inventory, open_store
from euchre_server.store.contract import now
from euchre_server.store.inventory import Claim, Collection
from euchre_server.venue.anonymity import former_player


async def strike(url: str, name: str, only: str | None) -> dict[str, int]:
    """Strikes a name from one challenge's board, or from all. Returns the rows by challenge."""
    async with open_inventory(url) as inventory:
        await inventory.format()  # Refuses a store that is too new.
        if only is None:
            found = (item async for item in inventory.items() if item.name.startswith(PREFIX))
            boards = {it.name: it.entries async for it in found if isinstance(it, Collection)}
        else:
            boards = {PREFIX + only: await inventory.entries(PREFIX + only)}
    wanted = strike_form(name)
    struck = {
        board.removeprefix(PREFIX): keys
        for board, entries in boards.items()
        if (keys := [entry.name for entry in entries if strike_form(entry.value) == wanted])
    }
    if struck:  # Otherwise the store may be an older release's, which opening it would upgrade.
        async with open_store(url) as store:
            for code, keys in struck.items():
                board = Leaderboard(store, code)
                await board.bar(name, everywhere=only is None)
                for key in keys:
                    await board.remove(key)
    return {code: len(keys) for code, keys in struck.items()}


async def withdraw(store: Store, ticket: Claim, finish: Finish) -> None:
    """Takes one finish off its board, and its name off its ticket."""
    _, challenge, _ = ticket.name.split(":")
    await Leaderboard(store, challenge).remove(finish.key)
    nameless = TICKETS.dump_json(Ticket(False, replace(finish, name=former_player()))).decode()
    await store.swap(ticket.name, ticket.value, nameless, max(1, ticket.expires - now()))
