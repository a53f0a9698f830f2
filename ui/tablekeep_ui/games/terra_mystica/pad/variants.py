"""The questions on which game is played: variants, the expansion, its extra tile and the map."""

from functools import partial

from msgspec.structs import replace

from tablekeep.core.i18n import _
from tablekeep.core.options import Option
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.sheet import opening
from tablekeep.games.terra_mystica.sheet.position import EXTRA_SCORING
from tablekeep_ui.games.terra_mystica.pad import faces
from tablekeep_ui.games.terra_mystica.pad.clerk import Clerk
from tablekeep_ui.games.terra_mystica.pad.faces import Face, Press
from tablekeep_ui.games.terra_mystica.pad.questions import Choices, small_key
from tablekeep_ui.table.sprites import look

_MAP = next(option for option in opening.VARIANTS if option.key == "map")


def ask_variants(clerk: Clerk) -> None:
    again = partial(ask_variants, clerk)
    elsewhere = (_MAP.key, *opening.EXPANSION_KEYS)
    keys = [_switch(clerk, each, again) for each in opening.VARIANTS if each.key not in elsewhere]
    clerk.ask(Choices(_("Variants"), keys, 1, clerk.back))


def ask_expansion(clerk: Clerk) -> None:
    again = partial(ask_expansion, clerk)
    options = [each for each in opening.VARIANTS if each.key in opening.EXPANSION_KEYS]
    keys = [_switch(clerk, each, again) for each in options]
    played = _(clerk.position.box.maps[str(clerk.position.options[_MAP.key])].name)
    maps = small_key(_("Map"), partial(_ask_map, clerk), "V")
    maps.say(maps.name, played)
    clerk.ask(Choices(_("Fire & Ice"), keys, 1, clerk.back, maps))


def _switch(clerk: Clerk, option: Option, then: Press) -> Face:
    """Each has two settings."""
    off, on = [choice.value for choice in option.choices] or (False, True)
    is_on = clerk.position.options[option.key] == on
    name, words = _(option.label), _(option.help)
    if option.key == "expansion":
        name = _("All of Fire & Ice")
    elif option.choices:
        name, words = _("Starting points by faction"), _(option.choices[-1].help)
    setup = opening.with_option(clerk.setup, option.key, off if is_on else on)
    state = _("on") if is_on else _("off")
    return _ticked(name, state, words, is_on, partial(clerk.amend, setup, then))


def _ticked(name: str, state: str, words: str, is_on: bool, press: Press) -> Face:
    key = Face(name, look(faces.paint_variant, name, state, words, is_on), press)
    key.setAccessibleDescription(words)
    key.tick(is_on)
    key.clicked.connect(lambda: key.setChecked(is_on))  # a refused change must not show
    return key


def _ask_map(clerk: Clerk) -> None:
    back, keys = partial(ask_expansion, clerk), []
    for choice in _MAP.choices:
        press = partial(clerk.amend, opening.with_option(clerk.setup, _MAP.key, choice.value), back)
        is_on = choice.value == clerk.position.options[_MAP.key]
        keys.append(_ticked(choice.shown_label, "", choice.shown_help, is_on, press))
    clerk.ask(Choices(_("Which map is on the table?"), keys, 1, back))


def ask_final_tile(clerk: Clerk) -> None:
    setup, keys = opening.with_option(clerk.setup, EXTRA_SCORING, True), []
    for tile in clerk.position.box.final_tiles.values():
        name, words = _(tile.name), descriptions.final_tile(tile)[0]
        press = partial(clerk.amend, replace(setup, final_tile=tile.id))
        keys.append(Face(name, look(faces.paint_final_choice, tile, words), press))
        keys[-1].say(name, words)
    without = partial(clerk.amend, opening.with_option(setup, EXTRA_SCORING, False))
    none = small_key(_("No extra tile"), without, "Del")
    clerk.ask(Choices(_("Which extra tile scores at the end?"), keys, 2, clerk.back, none))
