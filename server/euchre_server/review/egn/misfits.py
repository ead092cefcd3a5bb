"""Says in a reader's words where a file does not have the notation's shape."""

from pydantic import ValidationError

from euchre_server.review.egn.errors import EgnError, malformed, quoted

# By the start of pydantic's name for the problem.
_WANTED = {
    "string_type": "should be text",
    "string_too_long": "is too long",
    "int": "should be a whole number",
    "finite_number": "should be a whole number",
    "bool": "should be true or false",
    "list": "should be a list",
    "tuple": "should be a list",
    "dict": "should be an object",
    "model": "should be an object",
    "missing": "is missing",
    "too_long": "has more than {max_length} items",
    "greater_than_equal": "should be at least {ge}",
    "less_than_equal": "should be at most {le}",
    "union_tag": 'needs a "type" of EUCHRE_BIDDING or TRICK_PLAY',
    "value_error": "{error}",
}


def misfit(what: str, error: ValidationError) -> EgnError:
    """Such as: Deal 2 cannot be read: initialState.dealer should be at most 3, but is 7."""
    problem = error.errors()[0]
    wanted = next(
        (words for kind, words in _WANTED.items() if problem["type"].startswith(kind)), ""
    )
    words = wanted.format_map(problem.get("ctx", {})) or "is not a value that the notation allows"
    if words.startswith("should") and not isinstance(problem["input"], dict | list):
        words += f", but is {quoted(problem['input'])}"
    # Pydantic puts a phase's type and a "[key]" in the path, which the file does not have.
    parts = [part for part in problem["loc"] if not str(part).isupper() and part != "[key]"]
    path = "".join(f"[{p}]" if isinstance(p, int) else f".{quoted(p)[1:-1]}" for p in parts)
    return malformed(f"{what} cannot be read: {path.removeprefix('.') or 'it'} {words}.")
