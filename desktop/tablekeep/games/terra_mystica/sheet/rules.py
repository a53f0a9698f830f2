"""Terra Mystica, as the scorekeeper sees it."""

from collections.abc import Sequence

from tablekeep.core.errors import IllegalMoveError
from tablekeep.core.game import LogEntry, ScoreLine
from tablekeep.core.i18n import _
from tablekeep.core.options import describe_changes
from tablekeep.core.sheet_rules import SheetRules, Track
from tablekeep.games.terra_mystica.box import standard_box
from tablekeep.games.terra_mystica.game import TerraMystica
from tablekeep.games.terra_mystica.sheet import deeds, explaining, final, opening, telling
from tablekeep.games.terra_mystica.sheet import entries as e
from tablekeep.games.terra_mystica.sheet.position import Player, Position


class TerraSheet(SheetRules[Position, e.TerraEntry]):
    id = TerraMystica.id
    title = TerraMystica.title
    seat_counts = TerraMystica.seat_counts
    entry_type = e.TerraEntry

    def start(self, names: Sequence[str]) -> Position:
        box, seats = standard_box().for_options({}), tuple(range(len(names)))
        return Position(
            box=box,
            options=opening.settled_options(e.Setup()),
            players=[Player(seat, names[seat], box.rules.starting_vp) for seat in seats],
            seating=seats,
            order=seats,
        )

    def copy(self, position: Position) -> Position:
        return position.copy()

    def enter(self, position: Position, entry: e.TerraEntry) -> LogEntry:
        if position.over:
            raise IllegalMoveError(_("The game is already over."))
        text, position.clash = telling.headline(position, entry), ""
        if isinstance(entry, e.FinalEntry):
            final.enter(position, entry)
            return _told_final(position, entry, text)
        if position.final:
            raise IllegalMoveError(_("Final scoring has begun."))
        match entry:
            case e.Setup():
                opening.set_up(position, entry)
                return LogEntry(None, text, telling.setup_detail(position))
            case e.Bid():
                opening.bid(position, entry)
                return LogEntry(entry.seat, text)
            case e.Round():
                opening.begin_round(position, entry)
                return LogEntry(None, text, telling.turn_order(position, position.order))
        gains = deeds.score(position, entry)
        parts = [*telling.sources(position, gains), *telling.taken(position, entry)]
        return LogEntry(entry.seat, text, telling.SEPARATOR.join(parts))

    def clash(self, position: Position) -> str:
        return position.clash

    def describe(self, position: Position, entry: e.TerraEntry) -> str:
        return telling.headline(position, entry)

    def tracks(self, position: Position) -> list[Track]:
        tracks = []
        for player, points in zip(position.players, final.totals(position), strict=True):
            notes = [self.role(position, player.seat)]
            if player.seat in position.passed and not position.final:
                notes.append(_("passed"))
            key = player.faction.id if player.faction else ""
            tracks.append(Track(player.name, points, ", ".join(filter(None, notes)), key))
        return tracks

    def progress(self, position: Position) -> str:
        if position.final:
            return _("Final scores") if position.over else _("Final scoring")
        if not position.round:
            return _("Setting up")
        rounds = position.box.rules.rounds
        return _("Round {number} of {rounds}").format(number=position.round, rounds=rounds)

    def stage(self, position: Position) -> str:
        if position.final:
            return _("Final")
        return _("Round {number}").format(number=position.round) if position.round else ""

    def starter(self, position: Position) -> int | None:
        return position.seating[0] if position.round else None

    def notice(self, position: Position) -> str:
        return telling.notice(position)

    def is_over(self, position: Position) -> bool:
        return position.over

    def score_lines(self, position: Position) -> list[ScoreLine]:
        return final.score_lines(position)

    def role(self, position: Position, seat: int) -> str:
        faction = position.players[seat].faction
        return _(faction.name) if faction else ""

    def variant(self, position: Position) -> str:
        setup = position.setup or e.Setup()
        auction = _("Auction") if setup.auction or setup.vp else ""
        changes = describe_changes(opening.VARIANTS, position.options)
        return ", ".join(filter(None, (auction, changes)))

    def variant_words(self) -> list[str]:
        return [_("Auction")]

    def rematch(self, position: Position) -> list[e.TerraEntry]:
        options = position.setup.options if position.setup else {}
        return [e.Setup(options)] if options else []


def _told_final(position: Position, entry: e.FinalEntry, text: str) -> LogEntry:
    if isinstance(entry, e.Leftovers):
        detail = explaining.resources(position, position.players[entry.seat])
        return LogEntry(entry.seat, text, detail)
    if isinstance(entry, e.Count) and entry.line != final.VP:
        return LogEntry(None, text, explaining.line(position, entry.line))
    return LogEntry(None, text, _("The game ends.") if isinstance(entry, e.End) else "")


RULES = TerraSheet()
