"""A game as a ledger.

Each row is played by a `Referee` as it is written. That gives its figures, and proves that the
ledger replays to the same game.
"""

from tablekeep.core.errors import IllegalMoveError, InputError
from tablekeep.core.game import Playthrough
from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.board import cells_of
from tablekeep.games.terra_mystica.ledger import figures, referee, spelling, vocabulary
from tablekeep.games.terra_mystica.ledger.figures import Figures
from tablekeep.games.terra_mystica.ledger.lines import DROPPED, Row
from tablekeep.games.terra_mystica.rules import engine, rounds
from tablekeep.games.terra_mystica.setup import in_play
from tablekeep.games.terra_mystica.state import ACTED, Chore, Duty, State
from tablekeep.games.terra_mystica.terms import Cult, Origin

_LABELS: dict[str, str] = {str(kind): word for kind, word in vocabulary.STRUCTURES.items()}
_ENDS_ROW = (m.ChooseFaction, m.PlaceDwelling, m.TakeCard, m.EndTurn, m.Pass, m.Answer, m.Drop)


def write_ledger(played: Playthrough[State, m.Move]) -> str:
    game, seats = played.game, len(played.seats)
    state = game.start(seats, played.options, played.setup)
    if state.setting.auction:
        raise InputError(_("A ledger cannot hold an auction. Save the game as a record instead."))
    setup = {
        "scoring-tiles": [tile.id for tile in state.setting.scoring_tiles],
        "bonus-cards": list(state.setting.cards),
    }
    options = {**played.options, "factions": "draft", "imported": True}
    writer = _Writer(state, game.start(seats, options, setup))
    writer.lines += _header(played, state)
    writer.write_fixed_setup()
    for move in played.moves:
        writer.write(move)
    writer.finish()
    return "".join(line + "\n" for line in writer.lines)


def _header(played: Playthrough[State, m.Move], state: State) -> list[str]:
    options, setting = played.options, state.setting
    names = [*vocabulary.ALWAYS_ON, *(n for n, key in vocabulary.SWITCHES.items() if options[key])]
    lines = [" Default game options", *(f"option {name}" for name in names)]
    if setting.starting_vp:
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
    return lines + [f"nofaction{number} {DROPPED}" for number in absent]


class _Writer:
    def __init__(self, game: State, shadow: State) -> None:
        self.lines: list[str] = []
        self._game = game  # as it was played
        self._shadow = shadow  # as the ledger tells it
        self._referee = referee.Referee(shadow)
        self._seat = 0
        self._commands: list[str] = []
        self._tops: list[Cult] = []
        self._heading = ""
        self._lap = 0
        self._acted: set[int] = set()  # in this lap

    def write_fixed_setup(self) -> None:
        """Factions and dwellings that were dealt are written as if they had been chosen."""
        game, shadow = self._game, self._shadow
        for player in game.players:
            self._row(player.faction.id, "setup")
        while shadow.occupied != game.occupied:
            player = game.players[shadow.agenda[0].seat]
            cell = cells_of(player.structures & ~shadow.occupied)[0]
            self._row(player.faction.id, f"build {game.board.names[cell]}")

    def write(self, move: m.Move) -> None:
        game = self._game
        if self._commands and (move.seat != self._seat or isinstance(move, m.Drop)):
            self._flush()
        self._seat = move.seat
        if command := spelling.command_for(game, move):
            self._commands.append(command)
        if isinstance(move, m.UseKey):
            self._tops.append(move.cult)
        if isinstance(move, m.EndTurn | m.Pass):
            self._count_lap(move.seat)
        engine.play(game, move)
        by_itself = isinstance(move, m.PlaceSteps | m.StepDown) or bool(game.agenda)
        ends_row = isinstance(move, _ENDS_ROW) or (by_itself and not engine.is_mid_turn(game))
        engine.advance(game)
        if ends_row:
            self._flush()
            self._compare()

    def finish(self) -> None:
        if self._commands and (
            self._game.stage is ACTED or (not self._game.agenda and self._game.tasks)
        ):
            self.lines.append("The turn in progress is left out: a row cannot hold half an action")
        elif self._commands:
            self._flush()

    def _count_lap(self, seat: int) -> None:
        if not self._lap or seat in self._acted:
            self._lap += 1
            self._acted.clear()
            self.lines.append(f"Round {self._game.round}, turn {self._lap}")
        self._acted.add(seat)

    def _flush(self) -> None:
        self._row(self._game.players[self._seat].faction.id, ". ".join(self._commands))
        self._commands, self._tops = [], []
        self._decline_unasked()
        self._write_duties()

    def _row(self, faction: str, commands: str) -> None:
        try:
            shown = self._referee.play(Row(0, faction, commands.lower()), self._tops)
        except IllegalMoveError:
            raise InputError(
                _(
                    "A ledger cannot hold this turn of the {faction} in round {round}: {commands}"
                ).format(faction=faction, round=self._shadow.round, commands=commands)
            ) from None
        while self._shadow.reactions:
            builder, accepted, noted = referee.react(self._shadow)
            self._print(builder.faction.id, noted, vocabulary.NOTES[accepted])
        if shown is None:
            self.lines.append(f"{faction} {commands}")
        else:
            self._print(faction, shown, commands)

    def _print(self, faction: str, shown: Figures, commands: str) -> None:
        self.lines.append("\t".join([faction, *figures.fields(shown), commands]))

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
                self._write_duty(shadow.agenda[0])
            elif not rounds.step(shadow):
                return

    def _write_duty(self, duty: Duty) -> None:
        assert duty.source is not None
        shadow = self._shadow
        if duty.chore is Chore.AWARD:
            is_cult = duty.source.origin is Origin.FINAL_CULT
            name = duty.source.id.upper() if is_cult else "network"
            heading = f"Scoring {name} cult" if is_cult else "Scoring network"
            command = f"+{duty.amount}vp for {name}"
        else:
            number = shadow.round + (duty.chore is Chore.CULT_BONUS)
            is_last = duty.chore is Chore.RESOURCES
            heading = "Converting resources to VPs" if is_last else f"Round {number} income"
            command = vocabulary.CHORES[duty.chore]
        if self._heading != (key := f"{heading} {duty.chore}"):
            self._heading, self._lap = key, 0
            self.lines.append(heading)
        player = shadow.players[duty.seat]
        self._row(player.faction.id, "" if player.dropped else command)

    def _compare(self) -> None:
        for played, told in zip(self._game.players, self._shadow.players, strict=True):
            if figures.snapshot(played) != figures.snapshot(told):
                raise InputError(
                    _(
                        "A ledger cannot hold how the {faction} used a town key in round {round}: "
                        "the online referee would move their cult markers otherwise."
                    ).format(faction=_(played.faction.name), round=self._shadow.round)
                )
