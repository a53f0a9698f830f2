"""Final scoring in plain sentences, ties above all."""

from collections.abc import Sequence

from tablekeep.core.i18n import N_, _, join_words, ngettext
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.guide import descriptions
from tablekeep.games.terra_mystica.rules import scoring
from tablekeep.games.terra_mystica.sheet import final
from tablekeep.games.terra_mystica.sheet.position import Player, Position
from tablekeep.games.terra_mystica.terms import Origin, Resource

_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))


def place(index: int) -> str:
    return _(_PLACES[index])


def line(position: Position, key: str) -> str:
    """Who scores what on a line, from the first place down."""
    ranked, awards = final.ranking(position, key), final.contests(position)[key].awards
    notes = scoring.ranking_line(position.box, ranked).notes
    by_level = ranked.source.origin is Origin.FINAL_CULT
    sentences = []
    for value in sorted(set(ranked.values) - {0}, reverse=True):
        seats = [seat for seat, each in enumerate(ranked.values) if each == value]
        pool = scoring.pooled_awards(value, ranked.values, awards)
        if not pool:
            break
        ahead, vp = sum(other > value for other in ranked.values), ranked.points[seats[0]]
        reached = _("on {level}") if by_level else _("with {amount}")
        standing = reached.format(level=notes[seats[0]], amount=notes[seats[0]])
        if len(seats) == 1:
            text = _("{names} is {place} {standing} and gets {vp}.")
        else:
            text = _("{names} tie for {place} {standing}.")
        names = position.names(seats)
        sentences.append(text.format(names=names, place=place(ahead), standing=standing, vp=vp))
        if len(seats) > 1:
            sentences.append(_shares(ahead, pool, len(seats), vp))
    return " ".join(sentences)


def _shares(ahead: int, pool: Sequence[int], players: int, vp: int) -> str:
    if sum(pool) % players:
        text = ngettext(
            "{places} pays {pool}, so each gets {vp}, rounded down.",
            "{places} pay {pool}, so each gets {vp}, rounded down.",
            len(pool),
        )
    else:
        text = ngettext(
            "{places} pays {pool}, so each gets {vp}.",
            "{places} pay {pool}, so each gets {vp}.",
            len(pool),
        )
    places = join_words([place(ahead + step) for step in range(len(pool))])
    return text.format(places=places, pool=" + ".join(map(str, pool)), vp=vp)


def what_to_count(position: Position, key: str) -> str:
    if key == final.VP:
        return _("Type each player’s points on the track, then Enter.")
    if key == final.EXTRA and position.final_tile:
        measure = descriptions.final_tile(position.final_tile)[0]
        text = _("{measure} Take each player’s best network. A 0 scores nothing.")
        return text.format(measure=measure)
    if key == final.NETWORK:
        return _("Count the structures in each player’s largest network, shipping included.")
    return _("Type each player’s level, then Enter. Level 0 scores nothing.")


def resources(position: Position, player: Player) -> str:
    return _("Worth {coins}, at {rate} coins for 1 VP.").format(
        coins=words.amount(Resource.COINS, final.worth(position, player)),
        rate=final.coins_per_vp(position, player),
    )


def leftovers(position: Position) -> str:
    return " ".join(
        _("{name}: {coins} ÷ {rate} = {vp}.").format(
            name=player.name,
            coins=words.amount(Resource.COINS, final.worth(position, player)),
            rate=final.coins_per_vp(position, player),
            vp=final.resource_points(position, player),
        )
        for player in position.players
        if final.worth(position, player)
    )


def doubt(position: Position) -> str:
    """What does not fit a game that the sheet has followed. The table may still know better."""
    if not position.round:
        return ""
    networks = final.ranking(position, final.NETWORK).values
    for player, network in zip(position.players, networks, strict=True):
        if network > player.structures:
            text = _("{name}’s network of {size} has more structures than the {built} entered.")
            return text.format(name=player.name, size=network, built=player.structures)
    if position.is_last_round:
        return ""
    return _("The sheet has followed this game only to round {number}.").format(
        number=position.round
    )


def verdict(position: Position) -> str:
    scores = final.totals(position)
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(leaders) == 1:
        return ""
    text = _("{names} are level on {vp} VP. There is no tie-break: they share the victory.")
    return text.format(names=position.names(leaders), vp=max(scores))
