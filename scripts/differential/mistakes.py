"""Makes one mistake in an object."""

import copy
import json
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from schemas import Schemas

WRONG_NUMBERS = [0, -1, 1, 2, 80, 101, 644, 3601, 65536, 99999, 2**31, 0.5]
WRONG_TEXTS = [
    "",
    "Not Valid",
    "my_value",
    "-",
    "*",
    "/a/../b",
    "0",
    "150%",
    "a.b",
    "x" * 70,
    "None",
]
# kubectl leaves these out of what it creates.
SET_BY_THE_SERVER = {"managedFields", "resourceVersion"}


@dataclass
class Spot:
    """A field or an item, with the mappings and lists that lead to it."""

    holders: list[Any]
    keys: list[Any]

    @property
    def value(self) -> Any:
        return self.holders[-1][self.keys[-1]]

    @property
    def path(self) -> str:
        """The same for each item of a list, and for the pod spec of any workload."""
        path = "/".join("*" if isinstance(key, int) else key for key in self.keys)
        return re.sub(r"^.*template/spec/", "spec/", path)

    def set(self, value: Any) -> bool:
        is_new = json.dumps(value) != json.dumps(self.value)
        self.holders[-1][self.keys[-1]] = value
        return is_new


def key_paths(value: Any, keys: list[Any]) -> Iterator[list[Any]]:
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, member in members:
        yield [*keys, key]
        if isinstance(member, dict | list):
            yield from key_paths(member, [*keys, key])


def spot_at(root: Any, keys: list[Any]) -> Spot:
    holders = [root]
    for key in keys[:-1]:
        holders.append(holders[-1][key])
    return Spot(holders, keys)


class Mistakes:
    """Each method from `misspelt` on makes one kind of mistake at a spot, and says whether it could."""

    def __init__(self, objects: list[Any], schemas: Schemas, seed: int) -> None:
        self.random, self.schemas = random.Random(seed), schemas
        by_kind: dict[str, list[tuple[str, list[list[Any]]]]] = defaultdict(list)
        self.seen_at: dict[str, list[Any]] = defaultdict(list)
        for it in objects:
            paths = list(key_paths(it, []))
            by_kind[it["kind"]].append((json.dumps(it), paths))
            for spot in (spot_at(it, keys) for keys in paths):
                self.seen_at[spot.path].append(spot.value)
        self.kinds = list(by_kind.values())
        # A common kind comes up more often, but does not crowd out the rest.
        self.weights = [len(it) ** 0.5 for it in self.kinds]

    def make(self, only: list[str]) -> tuple[str, Any, str]:
        """Gives the kind of mistake, the object, and the place."""
        ways: list[Callable[[Spot], bool]] = [self.misspelt, self.misindented, self.dropped]
        ways += [self.repeated, self.wrong_type, self.wrong_value, self.wrong_value]
        ways += [self.borrowed, self.added]
        way = self.random.choice([it for it in ways if not only or it.__name__ in only])
        while True:
            [peers] = self.random.choices(self.kinds, self.weights)
            text, paths = self.random.choice(peers)
            spot = spot_at(json.loads(text), self.random.choice(paths))
            if way(spot):
                return (
                    way.__name__.replace("_", " "),
                    spot.holders[0],
                    "/".join(map(str, spot.keys)),
                )

    def slip(self, text: str) -> str:
        at = self.random.randrange(len(text))
        head, letter, tail = text[:at], text[at], text[at + 1 :]
        slips = [head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]]
        return self.random.choice([*slips, text.lower(), text[0].swapcase() + text[1:], text + "s"])

    def misspelt(self, spot: Spot) -> bool:
        holder, key = spot.holders[-1], spot.keys[-1]
        if not (key and isinstance(key, str)) or (wrong := self.slip(key)) in holder:
            return False
        holder[wrong] = holder.pop(key)
        return True

    def misindented(self, spot: Spot) -> bool:
        holder, key = spot.holders[-1], spot.keys[-1]
        if isinstance(holder, list):
            return False
        outer = [it for it in spot.holders[:-1] if isinstance(it, dict)][-1:]
        inner = [it for name, it in holder.items() if isinstance(it, dict) and name != key]
        if isinstance(spot.value, dict) and spot.value and self.random.random() < 0.3:
            holder.update({**spot.value, key: None})
        elif places := [it for it in self.random.choice([outer, inner]) if key not in it]:
            self.random.choice(places)[key] = holder.pop(key)
        else:
            return False
        return True

    def dropped(self, spot: Spot) -> bool:
        if self.random.random() < 0.2:
            return spot.set(None)
        del spot.holders[-1][spot.keys[-1]]
        return True

    def repeated(self, spot: Spot) -> bool:
        if is_item := isinstance(spot.holders[-1], list):
            spot.holders[-1].append(copy.deepcopy(spot.value))
        return is_item

    def wrong_type(self, spot: Spot) -> bool:
        value = spot.value
        others: list[Any] = [[value], {"name": value}, "text", 8080, True]
        if isinstance(value, list):
            others += value[:1] * 4
        elif isinstance(value, int):
            others += [json.dumps(value)] * 4
        return spot.set(self.random.choice([it for it in others if type(it) is not type(value)]))

    def wrong_value(self, spot: Spot) -> bool:
        match spot.value:
            case bool(flag):
                return spot.set(not flag)
            case int():
                return spot.set(self.random.choice(WRONG_NUMBERS))
            case str(text) if text and self.random.random() < 0.4:
                return spot.set(self.slip(text))
            case str():
                return spot.set(self.random.choice(WRONG_TEXTS))
            case other:
                return other is not None and spot.set(type(other)())

    def borrowed(self, spot: Spot) -> bool:
        """A value or a field that is right in another object."""
        other = copy.deepcopy(self.random.choice(self.seen_at[spot.path]))
        if not (isinstance(other, dict) and isinstance(spot.value, dict) and other):
            return spot.keys != ["kind"] and spot.keys != ["apiVersion"] and spot.set(other)
        key = self.random.choice(sorted(other))
        return spot.set({**spot.value, key: other[key]})

    def added(self, spot: Spot) -> bool:
        """A field that the schema has, with any value of its type."""
        if not isinstance(spot.value, dict) or spot.keys[0] == "status":
            return False
        fields = self.schemas.at(spot.holders[0], spot.keys).get("properties", {})
        if not (absent := sorted(fields.keys() - spot.value.keys() - SET_BY_THE_SERVER)):
            return False
        key = self.random.choice(absent)
        spot.value[key] = self.schemas.make_up(fields[key], self.random)
        spot.keys = [*spot.keys, key]
        return True
