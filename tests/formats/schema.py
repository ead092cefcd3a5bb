"""The schema of everything that is stored. `make generate` writes it, until it is released."""

import json
import re
import sys
from pathlib import Path

from euchre_server.archive import REPLAYS
from euchre_server.challenges.lines import LINES
from euchre_server.challenges.repository import CHALLENGES
from euchre_server.challenges.tickets import TICKETS
from euchre_server.formats.reading import FORMAT
from euchre_server.profiles.device_store import DEVICES
from euchre_server.profiles.offers import OFFERS
from euchre_server.profiles.saved import PROFILES
from euchre_server.skill.puzzles.practice import PRACTICES
from tests.compatibility.releases import SINCE_2_0, read
from tests.support.evening import CODEC

PINNED = Path(__file__).with_name(f"format-{FORMAT}.schema.json")


def stored_schema():
    schemas = {"record": CODEC.adapter.json_schema(), "replay": REPLAYS.json_schema()}
    schemas |= {"ticket": TICKETS.json_schema(), "line": LINES.json_schema()}
    schemas |= {"profile": PROFILES.json_schema(), "offer": OFFERS.json_schema()}
    schemas |= {"devices": DEVICES.json_schema(), "practice": PRACTICES.json_schema()}
    schemas |= {"challenge": CHALLENGES.json_schema()}
    # pydantic names a generic type after all its arguments, as Python happens to print them.
    text = re.sub(r'Record_Literal__([a-z]+)__[^"]*', r"Record_\1", json.dumps(schemas))
    return _without_prose(json.loads(text))


def _without_prose(value):
    if isinstance(value, dict):
        prose = {key for key in ("title", "description") if isinstance(value.get(key), str)}
        return {key: _without_prose(item) for key, item in value.items() if key not in prose}
    return [*map(_without_prose, value)] if isinstance(value, list) else value


def is_released():
    return any(read(release, "surface.json")["format"] == FORMAT for release in SINCE_2_0)


if __name__ == "__main__":
    if is_released() and stored_schema() != json.loads(PINNED.read_text("utf-8")):
        sys.exit(
            f"Format {FORMAT} has been released. Raise FORMAT, and add a module that reads it."
        )
    PINNED.write_text(json.dumps(stored_schema(), indent=1, sort_keys=True) + "\n", "utf-8")
