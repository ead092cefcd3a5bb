"""The JSON Schema of every message. Print it with `python -m euchre_protocol.schema`."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from euchre_protocol.commands import ClientMessage
from euchre_protocol.replies import ServerMessage
from euchre_protocol.vocabulary import PROTOCOL


class _WireSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_fields_schema(self, schema: core_schema.ModelFieldsSchema) -> JsonSchemaValue:
        described = super().model_fields_schema(schema)
        # The tag has a default in Python, but a message on the wire must carry it.
        if "type" in described["properties"]:
            described["required"] = ["type", *described.get("required", [])]
        return described


def json_schema() -> dict[str, Any]:
    directions: dict[str, Any] = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}
    unions, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(union)) for name, union in directions.items()],
        schema_generator=_WireSchema,
    )
    return {
        "$schema": _WireSchema.schema_dialect,
        "title": "Message",
        "description": f"Euchre wire protocol {PROTOCOL}: one msgpack map per binary frame.",
        "oneOf": [{"$ref": f"#/$defs/{name}"} for name in directions],
        "$defs": {name: {"oneOf": union["oneOf"]} for (name, _), union in unions.items()}
        | shared["$defs"],
    }


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2))
