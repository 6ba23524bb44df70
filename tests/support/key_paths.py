"""The keys of a JSON value or schema as paths, such as `.checks[].name`, with any fixed values."""

import json


def in_schema(schema, root, path="", named=(), within=()):
    """A record whose title is in `named` is listed elsewhere, so it is only pointed at."""
    if reference := schema.get("$ref"):
        if reference in within:
            return
        within, schema = (*within, reference), _followed(reference, root)
    if path and schema.get("title") in named and "properties" in schema:
        yield f"{path} -> record {named[schema['title']]}"
        return
    for value in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{path} = {json.dumps(value)}"
    parts = [(path, option) for kind in ("anyOf", "oneOf", "allOf") for option in schema.get(kind, ())]
    parts += [(f"{path}[]", item) for item in (schema.get("items"), *schema.get("prefixItems", ()))]
    parts.append((f"{path}.*", schema.get("additionalProperties")))
    for key, inner in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        parts.append((f"{path}.{key}", inner))
    for place, inner in parts:
        if isinstance(inner, dict):
            yield from in_schema(inner, root, place, named, within)


def in_value(value, schemas, named, path=""):
    """The keys that are really there. `schemas`, by path, adds those below them that this value lacks."""
    schema = schemas.get(path, {})
    if schema and (not value or "properties" not in schema or (path and schema.get("title") in named)):
        yield from in_schema(schema, schema, path, named)
    elif isinstance(value, list):
        assert value, f"The list at {path or 'the top'} is empty here, and no type is given for it."
        for item in value:
            yield from in_value(item, schemas, named, f"{path}[]")
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield (place := f"{path}.{key}")
            if key in schema.get("properties", ()) and place not in schemas:
                yield from in_schema(schema["properties"][key], schema, place, named)
            else:
                yield from in_value(inner, schemas, named, place)


def _followed(reference, root):
    for step in reference.split("/")[1:]:
        root = root[step]
    return root
