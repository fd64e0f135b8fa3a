"""The policy of the tutorial, with a setting. docs/module-interface.md describes the JSON."""

import json
from typing import Any

DEFAULT_LABEL = "team"

RULE: dict[str, Any] = {
    "id": "no-team-label",
    "summary": "A workload does not say which team owns it.",
    "severity": "error",
    "scope": "object",
    "kinds": ["workloads"],
    "settings": {
        "additionalProperties": False,
        "properties": {
            "label": {"type": "string", "default": DEFAULT_LABEL, "description": "The label that names the team."}
        },
    },
}


def field(value: object, *keys: str) -> object:
    """None where a manifest has no such field, or something else in place of a mapping."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


class Checker:
    """componentize-py finds the exported interface by this name."""

    def describe(self) -> str:
        return json.dumps({"name": "team-policy", "version": "0.1.0", "rules": [RULE]})

    def check(self, data: bytes) -> str:
        call = json.loads(data)
        label = call["rules"][0]["settings"].get("label", DEFAULT_LABEL)
        findings = []
        for entry in call["objects"]:
            workload = entry["object"]
            if not isinstance(field(workload, "metadata", "labels", label), str):
                name = field(workload, "metadata", "name") or "(unnamed)"
                findings.append(
                    {
                        "rule": RULE["id"],
                        "object": entry["id"],
                        "pointer": "/metadata",
                        "message": f"{workload['kind']} {name} has no `{label}` label",
                        "help": f"add `{label}: NAME` to `metadata.labels`",
                    }
                )
        return json.dumps({"findings": findings})
