"""Changes to a TOML file's data, which reach what changes to its bytes seldom do."""

import copy
import datetime
import re
from collections import defaultdict

import tomli
import tomli_w

from tests.fuzz import inventing

ODD = [
    *(0, 1, -1, 2, 5, 99, 200, 999, -999, 1000, 2**31, 2**63 - 1, -(2**63), 10**30),
    *(True, False, 1.5, float("nan"), float("inf"), datetime.date(2000, 1, 1), datetime.time(1)),
    *("", " ", "\n", "\0", "\x1b[2J", "{0}", "\\1", "a.b", "²", "İ", "９", "9" * 5000, "x, " * 99),
    *([], {}, [[]], [{}], [""], {"": 0}),
]


def parsed(data):
    try:
        return tomli.loads(data.decode())
    except (ValueError, RecursionError):
        return None


def slots(holder):
    """Every table or list, with each of its keys."""
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from slots(holder[key])


class Mutator:
    """Learns from the seeds which values go with a key, and which keys go together."""

    def __init__(self, seeds):
        self.seeds = seeds
        self.values, self.tables = defaultdict(dict), defaultdict(list)
        for table in filter(None, map(parsed, seeds)):
            for holder, key in slots(table):
                if isinstance(holder, dict):
                    self.values[key][repr(holder[key])] = holder[key]
                    self.tables[key].append(holder)

    def words(self):
        """The keys and words of the seeds, for libFuzzer's dictionary."""
        text = b" ".join(self.seeds).decode(errors="ignore")
        return sorted({*re.findall(r"[\w-]{2,20}", text), "\ufeff", "\r\n", "×", "：", "、"})

    def mutate(self, data, rng):
        """The file with a few changes, or `None` if it is not TOML."""
        table = parsed(data)
        if not (table and self.values):
            return None
        able = [
            (card["abilities"], kind)
            for kind, cards in table.items()
            for card in (cards if isinstance(cards, list) else ())
            if isinstance(card, dict) and isinstance(card.get("abilities"), dict)
        ]
        if able and rng.random() < 0.6:
            abilities, kind = rng.choice(able)
            abilities |= inventing.abilities(rng, kind)
            return tomli_w.dumps(table).encode()
        for _ in range(rng.choice([1, 1, 1, 2, 4])):
            if places := list(slots(table)):
                # By key first, or a long list of actions would draw every change.
                by_key = defaultdict(list)
                for holder, key in places:
                    by_key[key if isinstance(key, str) else None].append((holder, key))
                self._change(*rng.choice(rng.choice(list(by_key.values()))), rng)
        return tomli_w.dumps(table).encode()

    def _change(self, holder, key, rng):
        value, roll = holder[key], rng.random()
        if roll < 0.1:
            del holder[key]
        elif roll < 0.25:
            holder[key] = copy.deepcopy(rng.choice(ODD))
        elif roll < 0.3:
            holder[key] = rng.choice([[value], {str(key): value}, self._like(None, rng)])
        elif roll < 0.4 and type(value) is int:
            holder[key] = rng.choice([value + 1, value - 1, -value, 0, 999])
        elif isinstance(holder, list):
            copies = [copy.deepcopy(value) for _ in range(rng.choice([1, 1, 2, 30]))]
            place = rng.randrange(len(holder) + 1)
            holder[place:place] = copies
        elif roll < 0.6:
            # A key that stands beside this one elsewhere, as well or instead.
            other = rng.choice(list(rng.choice(self.tables.get(key) or [holder])))
            holder[other] = self._like(other, rng)
        elif roll < 0.7:
            holder[rng.choice(list(self.values))] = holder.pop(key)
        elif isinstance(other := self._like(key, rng), list) and isinstance(value, list):
            holder[key] = rng.choice([other, value + other[:3], other[:1] + value])
        else:
            holder[key] = other

    def _like(self, key, rng):
        values = self.values.get(key) or rng.choice(list(self.values.values()))
        return copy.deepcopy(rng.choice(list(values.values())))
