"""All that was deliberately taken out of a release. CHANGELOG.md gives each upgrade step."""

_AFTER_1_1 = {
    # Protocol 1
    "hello {protocol: 1}",
    "euchre_protocol.client:connect(protocol)",
    # Moving a seat with `offer_move`
    "/$defs/OfferMove",
    "/$defs/ClientMessage/oneOf: {'$ref': '#/$defs/OfferMove'}",
    "/$defs/Join/properties/move",
    "/$defs/Dismissed/properties/reason/enum: moved",
    # "Luck of the deal"
    "/$defs/Luck",
    "/$defs/Tally",
    "/$defs/Outline/properties/luck",
    "/$defs/Outline/required: luck",
}


def removed_since(release):
    return _AFTER_1_1 if release in ("1.0", "1.1") else set()
