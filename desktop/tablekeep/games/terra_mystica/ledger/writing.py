"""A game as a ledger.

Each row is played by a `Referee` as it is written. That gives its figures, and proves that the
ledger replays to the same game.
"""

from collections.abc import Collection

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.core.game import Playthrough
from tablekeep.core.i18n import _, join_words
from tablekeep.core.options import Options
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.board import BASE_MAP, cells_of
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.ledger import figures, spelling, vocabulary
from tablekeep.games.terra_mystica.ledger.drafts import Draft
from tablekeep.games.terra_mystica.ledger.figures import Figures
from tablekeep.games.terra_mystica.ledger.headings import Headings
from tablekeep.games.terra_mystica.ledger.lines import DROPPED, NO_FACTION, Row
from tablekeep.games.terra_mystica.ledger.notes import pay_reward
from tablekeep.games.terra_mystica.ledger.referee import Referee
from tablekeep.games.terra_mystica.rules import engine, leech, rounds
from tablekeep.games.terra_mystica.setup import in_play
from tablekeep.games.terra_mystica.state import NOBODY, Chore, State
from tablekeep.games.terra_mystica.terms import Cult

_LABELS: dict[str, str] = {str(kind): word for kind, word in vocabulary.STRUCTURES.items()}
_ENDS_ROW = (m.ChooseFaction, m.PlaceDwelling, m.TakeCard, m.EndTurn, m.Pass, m.Answer, m.Drop)
_HAS_OWN_ROW = (m.PlaceSteps, m.BuyReward, m.DeclineReward)  # unless it comes in mid-turn


def write_ledger(played: Playthrough[State, m.Move]) -> str:
    game, seats = played.game, len(played.seats)
    state = game.start(seats, played.options, played.setup)
    if state.setting.auction:
        raise InputError(_("A ledger cannot hold an auction. Save the game as a record instead."))
    _refuse_own_content(played)
    setup: dict[str, object] = {
        "scoring-tiles": [tile.id for tile in state.setting.scoring_tiles],
        "bonus-cards": list(state.setting.cards),
    }
    if tile := state.setting.final_tile:
        setup["final-tile"] = tile.id
    options = {**played.options, "factions": "draft", "imported": True}
    options["cultist-errata"] = _needs_errata(played.state)
    writer = Writer(state, game.start(seats, options, setup))
    writer.lines += _header(played, options, state)
    writer.write_fixed_setup()
    for move in played.moves:
        writer.write(move)
    writer.finish()
    return "".join(line + "\n" for line in writer.lines)


def _refuse_own_content(played: Playthrough[State, m.Move]) -> None:
    state, standard = played.state, standard_box()
    own = [each.faction.name for each in state.players if each.faction.id not in standard.factions]
    if state.board.map.id not in standard.maps:
        own.append(state.board.map.name)
    table = state.box.vp_tables.get(str(played.options["starting-vp"]))
    if table and table.id not in standard.vp_tables:
        own.append(table.name)
    if own:
        cause = _("A ledger cannot hold your own {names}. Save the game as a record instead.")
        raise InputError(cause.format(names=join_words([f"“{name}”" for name in own])))


def _needs_errata(state: State) -> bool:
    """The referee rewards no builder for declined power without that option."""
    watching = [player for player in state.players if player.abilities.leech_reward]
    rewarded = [leech.rewards_declining(state, player) for player in watching]
    return all(rewarded) if rewarded else state.setting.errata


def _header(played: Playthrough[State, m.Move], options: Options, state: State) -> list[str]:
    setting = state.setting
    names = [*vocabulary.ALWAYS_ON, *(n for n, key in vocabulary.SWITCHES.items() if options[key])]
    lines = [" Default game options", *(f"option {name}" for name in names)]
    if setting.starting_vp or state.board.map.id != BASE_MAP:
        lines.append(f"map {vocabulary.map_id(state.board.map, str(options['starting-vp']))}")
    lines.append(" Randomize setup")
    for number, tile in enumerate(setting.scoring_tiles, 1):
        label = "/".join(sorted(_LABELS.get(deed, deed.upper()) for deed in tile.deeds))
        lines.append(f"Round {number} scoring: {tile.id}, {label} >> {tile.vp}")
    cards = in_play(state.box.cards, options)
    lines += [f"Removing tile {card}" for card in cards if card not in setting.cards]
    players = [" ".join(seat.name.split()) for seat in played.seats]
    # Whoever left before choosing a faction still accounts for a bonus card.
    absent = range(len(players) + 1, len(setting.cards) - state.rules.spare_cards + 1)
    lines += [f"Player {n}: {name}" for n, name in enumerate(players + [""] * len(absent), 1)]
    if setting.final_tile:
        lines.append(f"Added final scoring tile: {setting.final_tile.id}")
    return lines + [f"{NO_FACTION}{number} {DROPPED}" for number in absent]


class Writer:
    """Writes the moves of a game as rows. It plays them on both of the states that it is given."""

    def __init__(self, game: State, shadow: State) -> None:
        self.lines: list[str] = []
        self._game = game  # as it was played
        self._shadow = shadow  # as the ledger tells it
        self._referee = Referee(shadow)
        self._headings = Headings(self.lines, game.setting.final_tile)
        self._draft: Draft | None = None

    def write_fixed_setup(self) -> None:
        """Factions and dwellings that were dealt are written as if they had been chosen."""
        game, shadow = self._game, self._shadow
        self._write_dealt_factions()
        while shadow.occupied != game.occupied:
            player = game.players[shadow.agenda[0].seat]
            cell = cells_of(player.structures & ~shadow.occupied)[0]
            self._row(player.faction.id, f"build {game.board.names[cell]}")

    def _write_dealt_factions(self) -> None:
        """As far as the next one that has a terrain to name or a tile to take."""
        shadow = self._shadow
        for player in self._game.players[len(shadow.players) :]:
            if shadow.agenda[0].chore is Chore.FACTION:
                self._row(player.faction.id, "setup")

    def write(self, move: m.Move) -> None:
        game = self._game
        if self._draft and (move.seat != self._draft.seat or isinstance(move, m.Drop)):
            self._flush(self._draft)
        draft = self._draft = self._draft or Draft(move.seat)
        draft.add(game, move)
        engine.play(game, move)
        # The referee opens no lap for the pass that ends a round.
        if isinstance(move, m.EndTurn | m.Pass) and game.active != NOBODY:
            self._headings.before_turn(game.round, move.seat)
        by_itself = isinstance(move, _HAS_OWN_ROW) or bool(game.agenda)
        ends_row = isinstance(move, _ENDS_ROW) or (by_itself and not engine.is_mid_turn(game))
        engine.advance(game)
        if ends_row:
            self._flush(draft)
            self._compare(draft)

    def finish(self) -> None:
        game = self._game
        if engine.is_mid_turn(game) and not engine.refusal(game, m.EndTurn(game.active)):
            self.write(m.EndTurn(game.active))
        elif self._draft and engine.is_mid_turn(game) and not game.agenda:
            self.lines.append("The turn in progress is left out: a row cannot hold half an action")
        elif self._draft:
            self._flush(self._draft)

    def _flush(self, draft: Draft) -> None:
        self._draft = None
        faction = self._game.players[draft.seat].faction.id
        try:
            if commands := draft.commands(self._game):
                self._row(faction, commands, draft.tops)
        except IllegalMoveError:
            raise draft.refusal(self._shadow) from None
        self._write_dealt_factions()
        self._decline_unasked()
        self._write_duties()

    def _compare(self, draft: Draft) -> None:
        for told in self._shadow.players:
            if figures.standing(self._game.players[told.seat]) != figures.standing(told):
                raise draft.refusal(self._shadow)

    def _row(self, faction: str, commands: str, tops: Collection[Cult] = ()) -> None:
        shown = self._referee.play(Row(0, faction, commands.lower()), tops)
        while self._shadow.reactions:
            reward = pay_reward(self._shadow)
            note = "" if reward.builder.dropped else vocabulary.NOTES[reward.accepted]
            self._print(reward.builder.faction.id, reward.figures, note)
        if commands == DROPPED:
            self.lines.append(f"{faction} {DROPPED}")
        else:
            self._print(faction, shown, commands)

    def _print(self, faction: str, shown: Figures, commands: str) -> None:
        self.lines.append(f"{faction}\t{figures.fields(shown)}\t{commands}")

    def _decline_unasked(self) -> None:
        """The referee also asks those who have no room for power."""
        asked = {(offer.seat, offer.build) for offer in self._game.offers}
        for offer in list(self._shadow.offers):
            if (offer.seat, offer.build) not in asked:
                decline = m.Answer(offer.seat, False, offer.builder, offer.amount)
                faction = self._shadow.players[offer.seat].faction.id
                self._row(faction, spelling.command_for(self._shadow, decline))

    def _write_duties(self) -> None:
        shadow = self._shadow
        while True:
            if shadow.agenda and shadow.agenda[0].source and not rounds.is_waiting(shadow):
                duty = shadow.agenda[0]
                player = shadow.players[duty.seat]
                self._headings.before_duty(shadow.round, duty)
                self._row(player.faction.id, "" if player.dropped else spelling.duty_command(duty))
            elif self._awaits_answer() or not rounds.step(shadow):
                return

    def _awaits_answer(self) -> bool:
        """Whether the game asks about a cult bonus before it lets the next round begin."""
        shadow = self._shadow
        opens_round = bool(shadow.agenda) and shadow.agenda[0].chore is Chore.NEW_ROUND
        return opens_round and shadow.round == self._game.round
