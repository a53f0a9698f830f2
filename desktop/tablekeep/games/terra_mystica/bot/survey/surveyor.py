"""Puts the parts of a survey together."""

from tablekeep.games.terra_mystica.bot.survey import cults, estate, land, purse, table
from tablekeep.games.terra_mystica.bot.survey.outline import Outlines
from tablekeep.games.terra_mystica.state import Chore, Player, State

_PARTS = (
    purse.PART,
    estate.PART,
    cults.PART,
    land.PART,
    table.GAME,
    table.STAGE,
    table.RIVALS,
    table.OPEN,
)
FEATURES = tuple(feature for part in _PARTS for feature in part.features)
COLUMNS = {feature.name: column for column, feature in enumerate(FEATURES)}


class Memory:
    """Measures that hold for the whole of one game. It only saves time."""

    def __init__(self, state: State) -> None:
        self.outlines = Outlines(state)
        self.estates: dict[object, estate.Estate] = {}
        self.games: dict[str, bytes] = {}


class Surveyor:
    """Surveys what one seat can make of a position, while the other seats stand still."""

    def __init__(self, state: State, seat: int, memory: Memory) -> None:
        self._seat, self._memory = seat, memory
        self._land = land.LandSurvey(state, seat, memory.outlines)
        self._cults: dict[int, cults.CultSurvey] = {}
        self._known_lands: dict[object, bytes] = {}
        self._known_cults: dict[object, bytes] = {}
        self._known_tables: dict[bool, bytes] = {}

    def row(self, state: State) -> bytes:
        """A seat that has passed is measured as it will start the next round."""
        player = state.players[self._seat]
        if state.agenda:
            waiting = True
            stage = state.round + any(duty.chore is Chore.NEW_ROUND for duty in state.agenda)
        else:
            waiting = player.passed
            stage = state.round + waiting
        rounds_left = state.rules.rounds + 1 - stage
        owned = self._estate(state, player, () if waiting else player.used)
        income = owned.income if waiting and rounds_left else None
        closed = () if waiting or player.abilities.reuses_actions else state.closed
        return b"".join(
            (
                purse.measure(state, player, income, rounds_left),
                owned.packed,
                self._cult_tracks(state, player, stage),
                self._map(state, player, rounds_left),
                self._known_tables.get(waiting) or self._table(state, player, stage, waiting),
                table.measure_open(closed),
            )
        )

    def _estate(self, state: State, player: Player, used: tuple[str, ...]) -> estate.Estate:
        key = (
            player.faction.id,
            *player.built.values(),
            player.card,
            player.favors,
            player.shipping + player.extra_range,
            player.digging,
            player.unlocked,
            player.bridges,
            player.bridges and player.structures,
            used,
        )
        if (found := self._memory.estates.get(key)) is None:
            found = self._memory.estates[key] = estate.measure(state, player, used)
        return found

    def _cult_tracks(self, state: State, player: Player, stage: int) -> bytes:
        key = (*player.cults.values(), player.keys, player.priests_placed, stage)
        if (found := self._known_cults.get(key)) is None:
            if stage not in self._cults:
                self._cults[stage] = cults.CultSurvey(state, self._seat, stage)
            found = self._known_cults[key] = self._cults[stage].measure(state, player)
        return found

    def _map(self, state: State, player: Player, rounds_left: int) -> bytes:
        key = (
            *state.lands.values(),
            *state.structures.values(),
            player.structures,
            player.town_cells,
            len(state.towns),
            player.shipping + player.extra_range,
            player.bridges,
            player.abilities.town_power,
            player.home,
            player.unlocked,
            rounds_left,
        )
        if (found := self._known_lands.get(key)) is None:
            found = self._known_lands[key] = self._land.measure(state, player, rounds_left)
        return found

    def _table(self, state: State, player: Player, stage: int, waiting: bool) -> bytes:
        games, faction = self._memory.games, player.faction
        if faction.id not in games:
            games[faction.id] = table.measure_game(state, faction, player)
        found = (
            games[faction.id]
            + table.measure_stage(table.deeds_of(state.setting.scoring_tiles[stage - 1 :]))
            + table.measure_rivals(state, player, waiting)
        )
        if state.round:  # the seat's own setup moves change what is left to do
            self._known_tables[waiting] = found
        return found
