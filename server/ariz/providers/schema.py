"""A question's schema, in the words that a model server understands."""

from collections.abc import Mapping
from typing import Any

# `pattern` is left out for both: Gemini doesn't support it, and it can switch Ollama's enforcement off.
_SHARED = {"type", "title", "description", "enum", "required", "properties", "additionalProperties", "anyOf", "oneOf"}
_SHARED |= {"items", "prefixItems", "minItems", "maxItems", "minimum", "maximum", "$defs", "$ref"}
GEMINI_KEYWORDS = frozenset({*_SHARED, "format", "propertyOrdering"})
OLLAMA_KEYWORDS = frozenset({*_SHARED, "minLength", "maxLength"})


def restricted(schema: Mapping[str, Any], keywords: frozenset[str]) -> dict[str, Any]:
    """May allow more than the original does, so the caller still validates the reply."""
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    result = {key: _restricted_value(key, value, keywords) for key, value in schema.items() if key in keywords}
    if "const" in schema:
        result["enum"] = [schema["const"]]
    if "maxLength" in schema and "maxLength" not in keywords:
        result["description"] = f"{schema.get('description', '')} At most {schema['maxLength']} characters.".strip()
    return result


def _restricted_value(key: str, value: Any, keywords: frozenset[str]) -> Any:
    if key in ("properties", "$defs"):
        return {name: restricted(part, keywords) for name, part in value.items()}
    if key in ("anyOf", "oneOf", "prefixItems"):
        return [restricted(part, keywords) for part in value]
    return restricted(value, keywords) if isinstance(value, Mapping) else value
