"""The Terra Mystica table in words."""

from collections.abc import Callable

from tablekeep.core.i18n import N_, _, join_words, ngettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.guide.choices import Light
from tablekeep.games.terra_mystica.guide.targets import Spot, Target
from tablekeep.games.terra_mystica.rules import actions, favors, holdings, towns
from tablekeep.games.terra_mystica.state import NOBODY, Player
from tablekeep.games.terra_mystica.terms import Cult, Goods, Resource, Structure, Terrain
from tablekeep_ui.games.terra_mystica import dock
from tablekeep_ui.games.terra_mystica.player_sheet import points_by_source
from tablekeep_ui.games.terra_mystica.supply import Held
from tablekeep_ui.games.terra_mystica.table import Table
from tablekeep_ui.games.terra_mystica.tracks import track_lines
from tablekeep_ui.table.scene import TableScene
from tablekeep_ui.table.sprites import Sprite
from tablekeep_ui.table.stops import Stop
from tablekeep_ui.table.voice import Voice, phrases, sentences

_GOODS = {
    "worker": Resource.WORKERS,
    "coin": Resource.COINS,
    "priest": Resource.PRIESTS,
    "power": Resource.POWER,
    "vp": Resource.VP,
}
_ICONS = {
    "bridge": N_("bridges"),
    "cult": N_("cult levels"),
    "key": N_("keys"),
    "lock": N_("locked"),
    "spade": N_("spade"),
    "token-gained": N_("new power tokens"),
    "token-removed": N_("power tokens removed"),
}


class TerraVoice(Voice):
    def __init__(self, scene: TableScene, table: Callable[[], Table], strip: dock.Dock) -> None:
        super().__init__(scene)
        self._table, self._dock = table, strip

    def own_name(self, sprite: Sprite) -> str:
        scene, touch, key = self._scene, sprite.touch, sprite.key
        table = self._table()
        if sprite.parentItem() is scene.sheet.root and touch is None:
            return self._on_sheet(key)
        if touch is None:
            return ""
        if isinstance(held := touch.subject, Held) and isinstance(key, tuple):
            return _("{tile}, held by {name}").format(
                tile=touch.name, name=table.seats[key[1]].name
            )
        if isinstance(held, Target) and not (isinstance(key, tuple) and key[0] == "button"):
            return phrases(self._what(held, touch.name), self._use(held))
        if isinstance(key, dock.Tab):
            return phrases(touch.name, _("shown") if key is self._dock.tab else "")
        return ""

    def description(self, stop: Stop) -> str:
        table = self._table()
        if stop.sprite.key == "board" and stop.acts and (player := table.player(table.focus)):
            return self._faction_board(player)
        return super().description(stop)

    def icon(self, name: str, figure: str) -> str:
        folder, _slash, kind = name.removeprefix("terra_mystica/").partition("/")
        if kind in _GOODS:
            count = figure.lstrip("+-−")
            is_number = count.isdigit()
            said = words.amount(_GOODS[kind], int(count) if is_number else 2)
            return said.replace(count if is_number else "2", figure).strip()
        if folder == "terrain":
            word = words.terrain(Terrain(kind))
        elif folder == "cult":
            word = words.cult(Cult(kind))
        elif folder == "structure":
            word = words.thing(kind)
        else:
            word = _(_ICONS[kind]) if kind in _ICONS else ""
        return f"{word} {figure}".strip()

    def _what(self, target: Target, name: str) -> str:
        table = self._table()
        view, player = table.view, table.player(table.focus)
        match target.spot:
            case Spot.HEX:
                return self._hex(target.number)
            case Spot.BRIDGE:
                one, other = (view.board.names[end] for end in view.board.sites[target.number])
                return _("Bridge site from {one} to {other}").format(one=one, other=other)
            case Spot.PURSE:
                return self._player(view.players[target.number])
            case Spot.CULT:
                return self._cult(Cult(target.id))
            case Spot.ACTION:
                return phrases(name, self._action(target.id))
            case Spot.CARD if coins := view.cards.get(target.id):
                on_it = _("{coins} on it").format(coins=words.amount(Resource.COINS, coins))
                return phrases(name, on_it)
            case Spot.FAVOR:
                return phrases(name, _left(favors.tiles_left(view, target.id)))
            case Spot.TOWN:
                return phrases(name, _left(towns.tiles_left(view, target.id)))
            case Spot.ROUND:
                now = _("now") if target.number == view.round and not view.over else ""
                tile = view.setting.scoring_tiles[target.number - 1]
                return phrases(name, now, sentences(descriptions.scoring(tile)))
            case Spot.FACTION:
                lot = next((lot for lot in view.lots if lot.faction == target.id), None)
                home = words.terrain(view.box.factions[target.id].home)
                is_held = lot is not None and lot.holder != NOBODY
                holder = table.seats[lot.holder].name if lot and is_held else ""
                return phrases(name, home, words.amount(Resource.VP, lot.vp) if lot else "", holder)
            case Spot.SHIPPING | Spot.DIGGING if player is not None:
                lines = next(both for spot, *both in track_lines(player) if spot is target.spot)
                said = phrases(*map(self.line, lines))
                return said if said.startswith(name) else phrases(name, said)
        return name

    def _use(self, target: Target) -> str:
        table = self._table()
        light = table.lit.get(target)
        if light is None:
            return ""
        if target.spot is not Spot.HEX or table.view.terrain[target.number] is Terrain.RIVER:
            return _("can be picked")
        if target.number in table.view.structures:
            return _("can be upgraded")
        return (
            _("can be dug")
            if light is Light.FAINT
            else _("can be dug or built on")
            if table.view.round
            else _("can be built on")
        )

    def _hex(self, cell: int) -> str:
        table = self._table()
        view, owner = table.view, table.view.owner(cell)
        terrain = view.terrain[cell]
        parts = ["" if terrain is Terrain.RIVER else view.board.names[cell], words.terrain(terrain)]
        if owner is not None:
            name, structure = table.seats[owner.seat].name, words.thing(view.structures[cell])
            parts.append(_("{name}’s {structure}").format(name=name, structure=structure))
            parts.append(_("in a town") if owner.town_cells >> cell & 1 else "")
        for site in (site for player in view.players for site in player.bridges if cell in site):
            other = view.board.names[next(end for end in site if end != cell)]
            parts.append(_("bridge to {hex}").format(hex=other))
        return phrases(*parts)

    def _player(self, player: Player) -> str:
        table = self._table()
        view = table.view
        bowls = _("power {one}, {two} and {three} ready").format(
            one=player.bowl1, two=player.bowl2, three=player.bowl3
        )
        income = _("income {goods}").format(goods=words.goods(holdings.income(player)))
        has_passed = player.passed and not view.over and not view.agenda
        return phrases(
            table.seats[player.seat].name,
            _(player.faction.name),
            _("on turn") if player.seat == table.decider else _("passed") if has_passed else "",
            words.amount(Resource.VP, player.vp),
            words.goods(Goods(player.workers, player.coins, player.priests)),
            bowls,
            income if view.round < view.rules.rounds else "",
        )

    def _cult(self, cult: Cult) -> str:
        table = self._table()
        ranked = sorted(table.view.players, key=lambda player: -player.cults[cult])
        free = table.view.priest_spaces[cult].count(NOBODY)
        return phrases(
            _("{cult} cult").format(cult=words.cult(cult)),
            *(f"{table.seats[player.seat].name} {player.cults[cult]}" for player in ranked),
            ngettext("{n} space free", "{n} spaces free", free).format(n=free),
        )

    def _action(self, action_id: str) -> str:
        table = self._table()
        view, player = table.view, table.player(table.focus)
        shared = view.box.power_actions.get(action_id)
        if shared is None:
            return _("used") if player and action_id in player.used else ""
        cost = actions.cost_of(view, player, shared) if player else shared.cost
        costs = _("costs {cost}").format(cost=words.goods(cost))
        return phrases(costs, _("taken this round") if action_id in view.closed else "")

    def _faction_board(self, player: Player) -> str:
        view = self._table().view
        return sentences(
            _("{structure}: {built} of {count} built, and one costs {cost}").format(
                structure=words.capital(words.thing(kind)),
                built=player.built[kind],
                count=view.rules.structures[kind].count,
                cost=words.goods(player.faction.structures[kind].cost),
            )
            for kind in Structure
        )

    def _on_sheet(self, key: object) -> str:
        """The parts of a player's sheet that are painted from figures, and not from lines."""
        view, seat = self._table().view, self._dock.reading
        if not isinstance(seat, int):
            return ""
        if key == "board":
            return self._faction_board(view.players[seat])
        if key != "points":
            return ""
        sources = [f"{label} {vp}" for label, vp in points_by_source(view, seat)]
        return f"{_('Points by source')}: {join_words(sources)}"


def _left(count: int) -> str:
    return _("{count} left").format(count=count)
