import json
from dataclasses import asdict
from typing import get_args

import msgpack
from jsonschema import Draft202012Validator

from euchre_protocol import options
from euchre_protocol.schema import json_schema
from euchre_protocol.view import Outcome, Phase, View
from euchre_server import engine
from euchre_server.engine.variants import VARIANTS
from scripts.export_protocol import exports
from tests.support.evening import Evening


def test_the_published_files_are_current():
    for path, content in exports().items():
        published = json.loads(path.read_text("utf-8"))
        assert published == json.loads(json.dumps(content)), "Run: make generate"


def test_the_protocol_and_the_engine_name_the_same_things():
    assert options.Rules().model_dump() == asdict(engine.Rules())
    for (game, players), variant in VARIANTS.items():
        for option, choices in variant.choices.items():
            assert all(options.Rules(game=game, players=players, **{option: c}) for c in choices)
    assert set(get_args(Phase)) == set(engine.Phase)
    assert set(get_args(Outcome)) == set(engine.Outcome)


def test_what_the_server_sends_fits_the_schema_and_has_no_field_beyond_it():
    schema = json_schema()
    validator = Draft202012Validator({"$ref": "#/$defs/Snapshot", "$defs": schema["$defs"]})
    for kind in ({}, {"night": {"rounds": 1}}):
        evening = Evening(rules={"deals": 2}, **kind)
        evening.do("Ann", "chat", text="Hello")
        evening.do("Ann", "start")
        while evening.step():
            snapshot = msgpack.unpackb(evening.screens["Ann"].frames[0]) | {"view": evening["Ann"]}
            validator.validate(snapshot)
            assert evening["Ann"].keys() == View.__annotations__.keys()
