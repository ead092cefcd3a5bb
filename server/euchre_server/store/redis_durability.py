"""Finds the settings under which Redis could lose a write that it has acknowledged."""

from typing import Any

from redis.exceptions import ResponseError

from euchre_server.store.contract import UNCHECKED, StoreUnavailable
from euchre_server.store.redis_client import FAILURES, Client, ask_masters

_DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}


async def durability_warnings(client: Client) -> list[str]:
    try:
        try:
            return _risks_in(await ask_masters(client, "CONFIG GET", "*"))
        except ResponseError:  # Hosted services and restricted users often lack CONFIG.
            return [*_risks_in([*map(_settings_in, await ask_masters(client, "INFO"))]), UNCHECKED]
    except FAILURES as failure:
        raise StoreUnavailable(str(failure)) from None


def _settings_in(info: dict[str, Any]) -> dict[str, str]:
    """Returns the two settings that INFO gives away."""
    settings = {"maxmemory-policy": info.get("maxmemory_policy", "noeviction")}
    return settings | {"appendonly": "yes" if info.get("aof_enabled", 1) else "no"}


def _risks_in(masters: list[dict[str, str]]) -> list[str]:
    return [
        f"Redis has `{name} {actual}`, so it can lose moves. Set `{name} {wanted}`."
        for name, wanted in _DURABLE.items()
        for actual in {settings.get(name, wanted) for settings in masters} - {wanted}
    ]
