"""The commands in a row, as players type them."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica.ledger import vocabulary
from tablekeep.games.terra_mystica.terms import Resource, Structure, Terrain

TERRAINS = {colour: terrain for terrain, colour in vocabulary.COLOURS.items()}
TERRAINS["grey"] = Terrain.MOUNTAINS
STRUCTURES = {word.lower(): structure for structure, word in vocabulary.STRUCTURES.items()}
STRUCTURES |= {structure.replace("-", " "): structure for structure in Structure}
STRUCTURES["trading post"] = Structure.TRADING_HOUSE
RESOURCES = {word.lower(): resource for resource, word in vocabulary.RESOURCES.items()}
RESOURCES |= {word: each for each in Resource for word in (each, each.removesuffix("s"))}


class Command(Struct, frozen=True, gc=False):
    verb: str
    words: tuple[str, ...]  # the parts that its form captures; "" for one left out


_N = r"(\d{1,4})"
_HEX = r"([a-z]\d{1,2})"
_CULT = "(fire|water|earth|air)"
_COLOUR = "(" + "|".join(TERRAINS) + ")"
_RESOURCE = "(" + "|".join(sorted(RESOURCES, key=len, reverse=True)) + ")"

# By the command's first letter, so that few forms are tried.
_FORMS = {
    "+": {
        "steps": rf"\+ ?{_N}? ?{_CULT}",
        "favor": rf"\+ ?{_N}? ?(fav\d+)",
        "town": rf"\+ ?{_N}? ?(tw\d+)",
        "award": rf"\+{_N} ?vp for (\S+)",
        "gift": rf"\+ ?{_N}? ?(?:{_RESOURCE}|spades?|keys?|bon\d+)",
    },
    "-": {
        "step_down": rf"- ?{_N}? ?{_CULT}",
        "forgo_spades": rf"- ?{_N}? ?spades?",
        "forgo": rf"- ?{_N}? ?(bridge|free_d|free_tp|free_tf|convert_w_to_p)",
        "decline_reward": rf"- ?{_N}? ?gain_p3_for_vp",
        "discard": rf"- ?{_N}? ?{_RESOURCE}",
    },
    "a": {
        "action": r"action (\w+)",
        "advance": r"advance (ship|dig)(?:ping|ging)?",
        "all_income": "all_income_for_faction",
    },
    "b": {"build": f"build {_HEX}", "burn": f"burn {_N}", "bridge": f"bridge {_HEX} ?: ?{_HEX}"},
    "c": {
        "convert": rf"convert {_N}? ?{_RESOURCE} to {_N}? ?{_RESOURCE}",
        "chore": "(cult_income_for_faction)",
        "connect": rf"connect {_HEX}(?: ?: ?{_HEX})?(?: ?: ?{_HEX})?",
    },
    "d": {
        "dig": f"dig {_N}",
        "answer": rf"(decline)(?: {_N}(?: from ([a-z ]+))?)?",
        "wait": "done",
    },
    "g": {"buy_reward": rf"gain {_N}? ?p3 for {_N}? ?vp"},
    "i": {"all_income": "income_for_faction"},
    "l": {"answer": rf"(leech) {_N}(?: from ([a-z ]+))?"},
    "o": {"chore": "(other_income_for_faction)"},
    "p": {"pass": r"pass(?: (\w+))?", "pick": f"pick-colou?r {_COLOUR}"},
    "s": {
        "send": rf"send (?:p|priest) to {_CULT}(?: for {_N})?",
        "setup": "setup",
        "chore": "(score_resources)",
    },
    "t": {"transform": rf"transform {_HEX}(?: to {_COLOUR})?"},
    "u": {
        "upgrade": rf"upgrade {_HEX} to ({'|'.join(STRUCTURES)})",
        "unlock": f"unlock-terrain (?:{_COLOUR}|gain-priest)",
    },
    "w": {"wait": "wait"},
}
_PATTERNS = {
    letter: [(verb, re.compile(form)) for verb, form in forms.items()]
    for letter, forms in _FORMS.items()
}


def parse(text: str) -> Sequence[Command]:
    """`text` is in lower case, with single spaces."""
    return [_parse_one(part) for each in text.split(".") if (part := each.strip())]


def _parse_one(text: str) -> Command:
    for verb, pattern in _PATTERNS.get(text[0], ()):
        if found := pattern.fullmatch(text):
            return Command(verb, found.groups(""))
    raise InputError(_("“{command}” is not a ledger command.").format(command=text[:80]))
