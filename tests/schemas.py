"""Walks the JSON Schemas as they are written."""

IDENTIFIER = "[A-Z][A-Za-z0-9]*"


def subschemas(schema):
    """Yields a schema and those in it that describe a value, which `if` and `not` do not."""
    yield schema
    parts = [
        *(schema.get(keyword) for keyword in ("items", "additionalProperties", "then", "else")),
        *schema.get("properties", {}).values(),
        *schema.get("$defs", {}).values(),
        *schema.get("anyOf", []),
        *schema.get("oneOf", []),
    ]
    for part in parts:
        if isinstance(part, dict):
            yield from subschemas(part)
