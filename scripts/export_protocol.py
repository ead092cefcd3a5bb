"""Writes what other languages need from the Python source: the schema and the rules catalogue."""

import json
from dataclasses import asdict
from pathlib import Path

from euchre_protocol import codes, league, night
from euchre_protocol.options import Settings
from euchre_protocol.schema import json_schema
from euchre_protocol.vocabulary import (
    MAX_CHAT_LENGTH,
    MAX_NAME_LENGTH,
    MAX_PASSPHRASE_LENGTH,
    PROTOCOL,
)
from euchre_server.engine.rules import PRESETS, REQUIREMENTS
from euchre_server.engine.variants import VARIANTS

ROOT = Path(__file__).parent.parent


def exports() -> dict[Path, object]:
    catalogue = {
        "protocol": PROTOCOL,
        "variants": [
            {"game": game, "players": players, "choices": variant.choices}
            for (game, players), variant in VARIANTS.items()
        ],
        "requirements": [requirement._asdict() for requirement in REQUIREMENTS],
        "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
        "settings": Settings().model_dump(),
        "code": {"alphabet": codes.ALPHABET, "length": codes.LENGTH},
        "league": {
            "titleLength": league.MAX_TITLE_LENGTH,
            "people": league.MAX_PEOPLE,
            "nights": league.MAX_NIGHTS,
            "points": league.MAX_IMPORTED_POINTS,
        },
        "night": {
            "players": night.MAX_PLAYERS,
            "rounds": night.MAX_ROUNDS,
            "points": night.MAX_POINTS,
            "titleLength": night.MAX_TITLE_LENGTH,
            "teamNameLength": night.MAX_TEAM_NAME_LENGTH,
        },
        "maxNameLength": MAX_NAME_LENGTH,
        "maxChatLength": MAX_CHAT_LENGTH,
        "maxPassphraseLength": MAX_PASSPHRASE_LENGTH,
    }
    return {
        ROOT / "docs" / "protocol.schema.json": json_schema(),
        ROOT / "client_web" / "src" / "protocol" / "catalogue.gen.json": catalogue,
    }


if __name__ == "__main__":
    for path, content in exports().items():
        path.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
