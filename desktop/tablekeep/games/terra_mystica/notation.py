"""Moves as the record writes them: the faction, then a few words."""

import re
from collections.abc import Callable
from string import Formatter
from typing import Any

from tablekeep.core.errors import InputError
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import engine
from tablekeep.games.terra_mystica.state import State
from tablekeep.games.terra_mystica.terms import Cult, Resource, Structure, Terrain

# Each placeholder is a field of the move. One table serves for writing and for reading.
FORMS: dict[type[Move], str] = {
    m.ChooseFaction: "choose {faction}",
    m.ChooseTerrain: "start on {terrain}",
    m.Bid: "bid {vp} for {faction}",
    m.PlaceDwelling: "place {cell}",
    m.TakeCard: "take {card}",
    m.Dig: "dig {spades}",
    m.Transform: "transform {cell} to {terrain}",
    m.Erupt: "erupt {cell}",
    m.Build: "build {cell}",
    m.Upgrade: "upgrade {cell} to {structure}",
    m.AdvanceShipping: "advance shipping",
    m.AdvanceDigging: "advance digging",
    m.SendPriest: "send priest to {cult} for {steps}",
    m.UseAction: "action {action}",
    m.Pass: "pass {card}",
    m.PlaceBridge: "bridge {site}",
    m.TakeFavor: "favor {tile}",
    m.TakeTown: "town {tile}",
    m.UseKey: "key {cult}",
    m.Trade: "exchange {times}",
    m.RemoveTokens: "remove {bowl1}/{bowl2}/{bowl3} tokens",
    m.PayLevels: "pay {steps} levels of {cult}",
    m.Shift: "shift to {terrain}",
    m.Forgo: "forgo",
    m.EndTurn: "end",
    m.Burn: "burn {power}",
    m.Convert: "convert {pay} {give} to {get} {take}",
    m.Connect: "connect {cell}",
    m.Answer: "{accept} {amount} from {builder}",
    m.PlaceSteps: "step {steps} on {cult}",
    m.TakePriest: "gain priest",
    m.Unlock: "unlock {terrain}",
    m.BuyReward: "buy reward",
    m.DeclineReward: "decline reward",
    m.StepDown: "step down {steps} on {cult}",
    m.DiscardSpades: "forgo {spades} spades",
    m.Discard: "discard {amount} {resource}",
    m.Drop: "drop out",
}

_BOWLS = ("bowl1", "bowl2", "bowl3")
_NUMBERS = ("vp", "spades", "steps", "times", "power", "pay", "get", "amount", *_BOWLS)
_SHAPES = dict.fromkeys(_NUMBERS, r"\d{1,4}") | {"accept": "leech|decline"}
_ENUMS: dict[str, Callable[[str], object]] = {
    "terrain": Terrain,
    "structure": Structure,
    "cult": Cult,
    **dict.fromkeys(("give", "take", "resource"), lambda word: _resource(word)),
}


def _pattern(form: str) -> re.Pattern[str]:
    parts = [
        text + (f"(?P<{field}>{_SHAPES.get(field, '[^ ]+')})" if field else "")
        for text, field, _spec, _conversion in Formatter().parse(form)
    ]
    return re.compile("".join(parts))


def _by_first_word() -> dict[str, list[tuple[re.Pattern[str], type[Move]]]]:
    table: dict[str, list[tuple[re.Pattern[str], type[Move]]]] = {}
    for kind, form in FORMS.items():
        for word in ("leech", "decline") if kind is m.Answer else form.split()[:1]:
            table.setdefault(word, []).append((_pattern(form), kind))
    return table


_PATTERNS = _by_first_word()
FIRST_WORDS = tuple(_PATTERNS)


def _resource(word: str) -> Resource:
    return Resource(word + "s" if word in ("worker", "coin", "priest") else word)


def _write_field(state: State, field: str, value: Any) -> str:
    match field:
        case "cell":
            return str(state.board.names[value])
        case "site":
            return "-".join(state.board.names[end] for end in value)
        case "builder":
            return str(state.players[value].faction.id)
        case "accept":
            return "leech" if value else "decline"
    return "" if value is None else str(value)


def write_move(state: State, move: Move) -> str:
    fields = {f: _write_field(state, f, getattr(move, f)) for f in move.__struct_fields__[1:]}
    text = FORMS[type(move)].format(**fields).rstrip()
    if move.seat < len(state.players):
        return f"{state.players[move.seat].faction.id} {text}"
    return text


def _seat_of(state: State, faction: str) -> int | None:
    return next((each.seat for each in state.players if each.faction.id == faction), None)


def _read_field(state: State, field: str, word: str) -> object:
    """Raises `LookupError` or `ValueError` for a word that names nothing."""
    match field:
        case "cell":
            return state.board.cells[word]
        case "site":
            one, other = sorted(state.board.cells[end] for end in word.split("-"))
            return one, other
        case "builder":
            return [player.faction.id for player in state.players].index(word)
        case "accept":
            return word == "leech"
        case "faction":
            return word
    if field in _ENUMS:
        return _ENUMS[field](word)
    return int(word) if field in _NUMBERS else word.upper()


def read_move(state: State, text: str) -> Move:
    words = text.lower().split()
    seat = _seat_of(state, words[0]) if words else None
    if seat is not None:
        del words[0]
    elif words and (words[0] in state.box.factions or words[0] in state.box.left_out):
        raise InputError(_("The {faction} are not in this game.").format(faction=words[0]))
    else:
        seat = engine.decider(state) or 0
    if words == ["pass"]:
        return m.Pass(seat, None)
    candidates = _PATTERNS.get(words[0], []) if words else []
    for pattern, kind in candidates:
        if found := pattern.fullmatch(" ".join(words)):
            fields: dict[str, Any] = {}
            for field, word in found.groupdict().items():
                try:
                    fields[field] = _read_field(state, field, word)
                except (LookupError, ValueError):
                    cause = _("“{word}” in “{move}” names nothing in this game.")
                    raise InputError(cause.format(word=word[:40], move=text[:80])) from None
            return kind(seat, **fields)
    cause = _("“{move}” is not a move of Terra Mystica.").format(move=text[:80])
    if candidates:
        forms = [FORMS[kind].replace("{", "<").replace("}", ">") for _regex, kind in candidates]
        cause += " " + _("Write: {forms}.").format(forms=", ".join(forms))
    raise InputError(cause)
