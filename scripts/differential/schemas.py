"""The server's own schemas, to make up fields from. plimsoll's table plays no part."""

from random import Random
from typing import Any

TEXTS = ["name", "name", "name", "example.com/name", "/path", "10.0.0.1", "Other Name", ""]
NUMBERS = [0, 1, 1, 5, 80, 1000, -1]
BY_FORMAT = {"byte": "aGk=", "date-time": "2025-01-31T12:00:00Z"}
DEEPEST = 4


class Schemas:
    def __init__(self, types: dict[str, Any], definitions: list[Any]) -> None:
        self.types = types
        self.kinds: dict[tuple[str, str], Any] = {}
        for schema in types.values():
            for it in schema.get("x-kubernetes-group-version-kind", []):
                self.kinds[f"{it['group']}/{it['version']}".lstrip("/"), it["kind"]] = schema
        for spec in (it["spec"] for it in definitions):
            for it in spec["versions"]:
                kind = f"{spec['group']}/{it['name']}", spec["names"]["kind"]
                self.kinds[kind] = it["schema"]["openAPIV3Schema"]

    def resolve(self, schema: Any) -> Any:
        if not isinstance(schema, dict):
            return {}
        name = schema.get("allOf", [schema])[0].get("$ref", "").rpartition("/")[2]
        return {**self.types[name], "title": name} if name else schema

    def at(self, root: Any, keys: list[Any]) -> Any:
        schema = self.kinds.get((root["apiVersion"], root["kind"]), {})
        for key in keys:
            other = schema.get("items" if isinstance(key, int) else "additionalProperties")
            schema = self.resolve(schema.get("properties", {}).get(key, other))
        return schema

    def make_up(self, schema: Any, random: Random, depth: int = 0) -> Any:
        schema = self.resolve(schema)
        if "enum" in schema:
            return random.choice(schema["enum"])
        if schema.get("title", "").endswith(".Quantity"):
            return random.choice(["1", "100m", "1Gi", "0"])
        match schema.get("type"):
            case "boolean":
                return random.random() < 0.7
            case "integer" | "number":
                return random.choice(NUMBERS)
            case "string":
                return BY_FORMAT.get(schema.get("format"), random.choice(TEXTS))
            case "array":
                return [self.make_up(schema.get("items"), random, depth + 1)]
            case "object" if "additionalProperties" in schema:
                value = self.make_up(schema["additionalProperties"], random, depth + 1)
                return {random.choice(["name", "cpu", "storage", "Other Name"]): value}
            case "object":
                fields, required = schema.get("properties", {}), schema.get("required", [])
                share = min(0.5, 2 / (len(fields) + 1)) * (depth < DEEPEST)
                keys = [it for it in sorted(fields) if it in required or random.random() < share]
                return {it: self.make_up(fields[it], random, depth + 1) for it in keys}
            case _:
                return random.choice([1, 80, "name", "25%"])
