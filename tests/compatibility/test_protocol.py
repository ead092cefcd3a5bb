"""A client that was written for a release is still understood, and still understands."""

import json
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import msgpack
import pytest
from websockets.sync.client import connect

from euchre_protocol.vocabulary import PROTOCOL
from tests.compatibility.releases import RELEASES, as_known_to, read, serving
from tests.compatibility.removed import removed_since
from tests.support.patience import PATIENCE

pytestmark = pytest.mark.parametrize("release", RELEASES)

SCHEMA = Path(__file__).parents[2] / "docs" / "protocol.schema.json"


def test_the_recorded_conversation_goes_the_same_way(release):
    lines = read(release, "conversation.jsonl")
    for frame in (line["frame"] for line in lines if "protocol" in line["frame"]):
        if f"hello {{protocol: {frame['protocol']}}}" in removed_since(release):
            frame["protocol"] = PROTOCOL  # The upgrade step.
    known = read(release, "protocol.schema.json")["$defs"].values()
    kinds = {model.get("properties", {}).get("type", {}).get("const") for model in known}

    def hear(socket):
        """As an old client does, which skips the messages and events that it does not know."""
        while (frame := msgpack.unpackb(socket.recv(timeout=PATIENCE)))["type"] not in kinds:
            pass
        return frame | {"events": [e for e in frame.get("events", []) if e["type"] in kinds]}

    with serving(release, "sqlite") as server, ExitStack() as stack:

        @cache
        def socket_of(name):
            """Opens at its first use, since the server waits only so long for a `hello`."""
            return stack.enter_context(connect(server.ws_url))

        for number, line in enumerate(lines, start=1):
            if "from" in line:
                socket_of(line["from"]).send(msgpack.packb(line["frame"]))
            else:
                heard = as_known_to(line["frame"], hear(socket_of(line["to"])))
                assert heard == line["frame"], f"line {number}"


def test_the_schema_has_lost_only_what_is_listed(release):
    old, new = read(release, "protocol.schema.json"), json.loads(SCHEMA.read_text("utf-8"))
    assert set(losses(old, new)) == {
        loss for loss in removed_since(release) if loss.startswith("/")
    }
    for choice in old["$defs"]["ClientMessage"]["oneOf"]:
        name = choice["$ref"].rpartition("/")[2]
        if f"/$defs/{name}" not in removed_since(release):
            assert set(new["$defs"][name]["required"]) <= set(old["$defs"][name]["required"]), name


def test_a_lost_field_or_value_would_be_noticed(release):
    old, new = (read(release, "protocol.schema.json") for _ in range(2))
    del new["$defs"]["View"]["properties"]["hand"]
    targets = new["$defs"]["Rules"]["properties"]["target"]["enum"]
    targets[targets.index(20)] = 30
    new["$defs"]["Sit"]["properties"]["seat"]["maximum"] = 2
    assert set(losses(old, new)) == {
        "/$defs/Sit/properties/seat/maximum",
        "/$defs/View/properties/hand",
        "/$defs/Rules/properties/target/enum: 20",
    }


def losses(old, new, path=""):
    """Yields what `new` lacks or changes of `old`. Prose may change; lists and ranges may grow."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if not (key in ("title", "description") and isinstance(value, str)):
                yield from losses(value, new.get(key, ...), f"{path}/{key}")
    elif isinstance(old, list) and isinstance(new, list):
        for item in old:
            if all(list(losses(item, other)) for other in new):
                yield f"{path}: {item}"
    elif path.endswith(("/maximum", "/maxItems", "/minItems")) and new is not ...:
        if new > old if path.endswith("/minItems") else new < old:
            yield path
    elif old != new:
        yield path
