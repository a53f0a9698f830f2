"""An entry for every card, tile and power action, in the words that the table's cards use."""

from collections.abc import Iterator, Sequence

from tablekeep.core import rulebook as r
from tablekeep.core.i18n import _, join_words, ngettext
from tablekeep.core.options import Option
from tablekeep.core.rulebook import Entry
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.box import Box
from tablekeep.games.terra_mystica.components import CultBonus, ScoringTile
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.reference.names import Kind


def _copies(count: int) -> str:
    text = ngettext("The box holds {n} copy.", "The box holds {n} copies.", count)
    return text.format(n=count)


def _scoring_name(tile: ScoringTile) -> str:
    deeds = words.capital(join_words([words.thing(deed) for deed in tile.deeds]))
    bonus = words.cult(tile.bonus.cult) if tile.bonus.cult else _("Priests")
    return _("{deeds} scoring ({bonus})").format(deeds=deeds, bonus=bonus)


def bonus_table(box: Box, bonus: CultBonus) -> r.Table:
    """What each level, or each number of priests, earns."""
    most = box.rules.cults.top if bonus.cult else box.rules.priests
    rows = []
    for times, least in enumerate(range(bonus.every, most + 1, bonus.every), 1):
        last = min(most, least + bonus.every - 1)
        reached = f"{least}–{last}" if last > least else least
        rows.append((reached, descriptions.cult_reward(bonus, times)))
    counted = words.cult(bonus.cult) if bonus.cult else _("Priests")
    return r.table((counted, _("Cult bonus")), rows)


def tile_entries(box: Box, known: Sequence[Option]) -> Iterator[Entry]:
    labels = {option.key: option.label for option in known}

    def entry(kind: Kind, tile: object, title: str, does: list[str], *notes: str) -> Entry:
        id_, promo = getattr(tile, "id", ""), getattr(tile, "promo", "")
        if promo:
            notes += (_("In play only with the option “{name}”.").format(name=_(labels[promo])),)
        notes += (_("Records and ledgers call it {id}.").format(id=id_),)
        chapter, rules = _HOMES[kind]
        picture = r.Picture(kind, tile)
        blocks = (r.points(notes),)
        return Entry(kind.entry(id_), chapter, title, " ".join(does), picture, blocks, id_, rules)

    for card in box.cards.values():
        yield entry(
            Kind.CARD,
            card,
            _(card.name),
            [descriptions.power(each) for each in card.powers],
            _("You hold it until you pass. Except in the last round, you then take another."),
        )
    for favor in box.favors.values():
        once = _("You keep it for the whole game, and can never take a second of its kind.")
        does = descriptions.favor(favor)
        yield entry(Kind.FAVOR, favor, words.favor(favor), does, once, _copies(favor.copies))
    for town in box.towns.values():
        once = _("It pays once, at the moment when the town is founded.")
        does = descriptions.town(town)
        yield entry(Kind.TOWN, town, words.town(town), does, once, _copies(town.copies))
    for tile in box.scoring_tiles.values():
        notes = [_("It counts for everyone, in its own round only.")]
        if tile.last_round < box.rules.rounds:
            notes.append(_("It is never dealt later than round {n}.").format(n=tile.last_round))
        else:
            notes.append(_("In the last round, its cult bonus is not paid."))
        does = [*descriptions.scoring(tile), descriptions.cult_bonus(tile.bonus)]
        yield entry(Kind.SCORING, tile, _scoring_name(tile), does, *notes)
    for action in box.power_actions.values():
        title = _("Power action: {name}").format(name=_(action.name))
        closes = _("Once anyone has taken it, it is closed until the next round.")
        yield entry(Kind.ACTION, action, title, [descriptions.action(action)], closes)
    for final in box.final_tiles.values():
        what, awards = descriptions.final_tile(final)
        best = _("Each faction counts the network that gives it the best value.")
        yield entry(Kind.FINAL, final, _(final.name), [what], awards, best)


# The chapter of each kind, and the rules that it falls under.
_HOMES = {
    Kind.CARD: ("bonus-cards", ("passing", "income")),
    Kind.FAVOR: ("favor-tiles", ("favors", "cults")),
    Kind.TOWN: ("town-tiles", ("towns", "cults")),
    Kind.SCORING: ("scoring-tiles", ("round-scoring", "round")),
    Kind.ACTION: ("action-spaces", ("power-actions", "power")),
    Kind.FINAL: ("final-tiles", ("expansion", "final-scoring")),
}
