"""The keys of a YAML problem file as a JSON Schema, for completion and hover in any YAML editor.

It refuses nothing that the reader takes. Keys match in too many spellings to list, and a choice may carry a note,
so unknown keys and values are left to the gates.
"""

from typing import Any

from ariz.problem.keys import Key, Shape

Schema = dict[str, Any]
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_ARRAY: Schema = {"type": "array"}
_OBJECT: Schema = {"type": "object"}


def problem_schema(root: Key) -> Schema:
    definitions: Schema = {}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "ariz problem file",
        "description": root.about.doc,
        "anyOf": _forms(root, "", definitions),
        "definitions": dict(sorted(definitions.items())),
    }


def _forms(key: Key, path: str, definitions: Schema) -> list[Schema]:
    """The usual form comes first, since editors complete from it."""
    match key.shape:
        case Shape.TEXT:
            choices = [{"enum": list(key.about.choices)}] if key.about.choices else []
            wrapped = [_ARRAY, _OBJECT] if key.about.loose else [_ARRAY | {"maxItems": 1}, {"const": {}}]
            return [*choices, _SCALAR, *wrapped]
        case Shape.LIST:
            return [_ARRAY, _SCALAR, _OBJECT]
        case Shape.MAP:
            return [_OBJECT, _SCALAR, _ARRAY]
        case Shape.RECORD:
            return [_record(key, path, definitions), _SCALAR, _ARRAY]
        case Shape.RECORDS:
            definitions[f"{path}.item"] = _record(key, path, definitions)
            item = _reference(f"{path}.item")
            return [_ARRAY | {"items": {"anyOf": [item, _SCALAR, _ARRAY]}}, _SCALAR, item]


def _record(key: Key, path: str, definitions: Schema) -> Schema:
    properties: Schema = {}
    for field in key.fields:
        name = f"{path}.{field.name}".removeprefix(".")
        definitions[name] = {"description": field.about.doc, "anyOf": _forms(field, name, definitions)}
        properties[field.name] = _reference(name)
    for field in key.fields:
        for alias in field.about.aliases:
            unlisted = {"description": field.about.doc, "doNotSuggest": True, "allOf": [properties[field.name]]}
            properties.setdefault(alias.lower().replace(" ", "_"), unlisted)
    return _OBJECT | {"properties": properties}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
