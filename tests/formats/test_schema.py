import json

from euchre_server import store
from euchre_server.formats.reading import FORMAT
from tests.formats.schema import PINNED, stored_schema


def test_what_is_stored_changes_only_with_the_format_number():
    assert stored_schema() == json.loads(PINNED.read_text("utf-8")), (
        "The stored types have changed. Run `make generate`."
    )


def test_the_store_is_marked_with_the_format_of_its_records():
    assert store.contract.FORMAT == FORMAT


def test_nothing_with_named_fields_is_stored_by_position():
    for schema in stored_schema().values():
        assert {
            name for name, part in schema.get("$defs", {}).items() if "prefixItems" in part
        } == set()
