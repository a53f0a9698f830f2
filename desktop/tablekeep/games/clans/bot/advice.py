"""The hard bot's choices in a player's words: what a turn does, what follows, and how it ranks."""

from collections.abc import Iterator, Sequence

from tablekeep.core.i18n import _, join_words
from tablekeep.core.mind import Advice
from tablekeep.games.clans import words
from tablekeep.games.clans.bot.hard import Choice, Thinker
from tablekeep.games.clans.bot.inference import suspicion
from tablekeep.games.clans.bot.position import SIZE, STAY, Position, Turn, unpack
from tablekeep.games.clans.terms import CLANS, Clan, Move
from tablekeep.games.clans.villages import Village, score_village

_LIKELY = 0.7  # a clan with this chance of being a rival's is called so
_CLEARLY = 0.03  # in the chance to win
_SLIGHT = 0.1  # of exposure: less than this is not worth a word


def advice(thinker: Thinker, choices: Sequence[Choice]) -> list[Advice[Move]]:
    return [
        Advice(
            thinker.land.moves(thinker.position, choice.turn),
            summary(thinker, choice.turn),
            " ".join(_reason(thinker, choice, choices[0])),
            choice.worth,
        )
        for choice in choices
    ]


def _place(thinker: Thinker, number: int) -> str:
    return words.territory(number, thinker.land.box.board.terrain[number])


def _places(thinker: Thinker, turn: Turn) -> str:
    return join_words([_place(thinker, number) for number in turn[2]])


def summary(thinker: Thinker, turn: Turn) -> str:
    source, target, villages = turn
    if source == STAY:
        return _("Found {territory} first").format(territory=_place(thinker, villages[0]))
    if len(thinker.land.cut_off(thinker.position, source)) > 1:
        sentence = _("Move from {source} to {target}, and found {village} first")
    else:
        sentence = _("Move from {source} to {target}")
    return sentence.format(
        source=_place(thinker, source),
        target=_place(thinker, target),
        village=_place(thinker, villages[0]) if villages else "",
    )


def _reason(thinker: Thinker, choice: Choice, best: Choice) -> Iterator[str]:
    turn = choice.turn
    yield from _founding(thinker, turn) if turn[2] else [_merger(thinker, turn)]
    if sequel := _sequel(thinker, choice):
        yield sequel
    if choice is not best:
        yield _shortfall(thinker, choice, best)
    elif thinker.is_shy and thinker.exposure(turn) < _SLIGHT:
        yield _("It gives little away about your clan.")


def _named(thinker: Thinker, clan: Clan) -> str:
    rivals = [seat for seat in range(len(thinker.position.chips)) if seat != thinker.seat]
    is_likely = any(suspicion(thinker.belief, seat)[clan] > _LIKELY for seat in rivals)
    colour = words.colours([clan])
    return _("{clan} (probably a rival’s)").format(clan=colour) if is_likely else colour


def _villages(thinker: Thinker, position: Position, turn: Turn) -> list[Village]:
    box = thinker.land.box
    return [
        score_village(unpack(group), box.board.terrain[number], box.chips[chip])
        for chip, (number, group) in enumerate(thinker.land.founded(position, turn), position.taken)
    ]


def _points(villages: Sequence[Village], clan: Clan) -> int:
    return sum(village.value for village in villages if village.huts[clan])


def _founding(thinker: Thinker, turn: Turn) -> Iterator[str]:
    villages = _villages(thinker, thinker.position, turn)
    own = _points(villages, thinker.clan)
    if own:
        sentence = _("You take {chips} and {points} on {places}, {others}.")
    elif any(village.gathered[thinker.clan] for village in villages):
        sentence = _("You give up your huts on {places} for {chips}, {others}.")
    else:
        sentence = _("You take {chips} for {places}, {others}.")
    yield sentence.format(
        chips=words.chips(len(villages)),
        points=words.points(own),
        places=_places(thinker, turn),
        others=_fate_of_others(thinker, villages),
    )
    if thinker.land.is_over(thinker.land.after(thinker.position, turn)):
        yield _("That ends the game.")


def _fate_of_others(thinker: Thinker, villages: Sequence[Village]) -> str:
    """Of the clan that matters most, which is the likeliest to be a rival's among those here."""
    threats = _by_threat(thinker)
    if thinker.stakes[threats[0]] > -_LIKELY:
        threats = [clan for clan in threats if any(v.gathered[clan] for v in villages)]
    if not threats:
        return _("and no other clan scores")
    clan = threats[0]
    its_villages = [village for village in villages if village.gathered[clan]]
    if points := _points(villages, clan):
        clause = _("while {clan} scores {points}")
    elif not its_villages:
        clause = _("and {clan} gets nothing")
    elif its_villages[0].destroyed:
        clause = _("and hostile terrain wipes out {clan}")
    else:
        clause = _("and strife drives out {clan}")
    return clause.format(clan=_named(thinker, clan), points=points)


def _by_threat(thinker: Thinker) -> list[Clan]:
    """The other clans, with the likeliest to be a rival's first."""
    return sorted((c for c in CLANS if c != thinker.clan), key=lambda clan: thinker.stakes[clan])


def _merger(thinker: Thinker, turn: Turn) -> str:
    """Names the clan whose prospects the move changes most in the player's favour."""
    source, target, _villages = turn
    position, outlook, box = thinker.position, thinker.outlook, thinker.land.box
    before, after = outlook.expected(position), outlook.expected(thinker.land.after(position, turn))
    merged = position.groups[source] + position.groups[target]
    moved, huts = unpack(position.groups[source]), unpack(merged)
    gains = {c: thinker.stakes[c] * (after[c] - before[c]) for c in CLANS if huts[c]}
    clan = max(gains, key=gains.__getitem__)
    epoch = box.chips[position.taken]
    if gains[clan] <= 0:
        sentence = _("It is a waiting move, which gathers {huts} on {place}.")
    elif clan == thinker.clan:
        if all(huts) and huts[clan] > 1 and 1 in huts:
            sentence = _("Your clan would survive strife on {place}, and others would not.")
        elif epoch.bonus and box.board.terrain[target] in epoch.favoured:
            sentence = _("Your clan shares in {huts} on {place}, which earns +{bonus} this epoch.")
        else:
            sentence = _("Your clan shares in a larger group: {huts} on {place}.")
    elif all(huts) and huts[clan] == 1:
        sentence = _("All five clans meet on {place}, where strife would drive out {clan}.")
    elif 0 < moved[clan] < huts[clan]:
        sentence = _("It bunches {clan} on {place}, where its {count} huts score only once.")
    else:
        sentence = _("It leaves {clan} with less to hope for on {place}.")
    return sentence.format(
        huts=words.huts(merged >> SIZE),
        place=_place(thinker, target),
        bonus=epoch.bonus,
        clan=_named(thinker, clan),
        count=huts[clan],
    )


def _sequel(thinker: Thinker, choice: Choice) -> str:
    """The first village that the search expects soon, or else the first that pays the player."""
    seats = len(thinker.position.chips)
    for ahead, (position, turn) in enumerate(choice.line):
        own = _points(_villages(thinker, position, turn), thinker.clan)
        if not turn[2] or (ahead >= seats and not own):
            continue
        if ahead >= seats:
            sentence = _("Later, {places} may bring you {points}.")
        elif position.mover == thinker.seat and own:
            sentence = _("Next turn you may get to found {places}, for {points}.")
        elif position.mover == thinker.seat:
            sentence = _("Next turn you may get to found {places}.")
        elif own:
            sentence = _("Expect a rival to found {places}, with {points} for you.")
        else:
            sentence = _("Expect a rival to found {places}, with nothing for you.")
        return sentence.format(places=_places(thinker, turn), points=words.points(own))
    return ""


def _shortfall(thinker: Thinker, choice: Choice, best: Choice) -> str:
    if best.chance - choice.chance >= _CLEARLY:  # it ranks them by this, so points would mislead
        sentence = _("It puts your chance to win near {own:.0%}, against {best:.0%}.")
        return sentence.format(own=choice.chance, best=best.chance)
    behind = round(best.lead - choice.lead, 1)
    if behind > 0:
        sentence = _("It rates {points:.1f} points below the first choice.")
        return sentence.format(points=behind)
    if thinker.exposure(choice.turn) > thinker.exposure(best.turn):
        return _("It scores as well as the first choice, but shows more of your clan.")
    if behind < 0:
        return _("It promises more points than the first choice, but a less certain win.")
    return _("It is about as good as the first choice.")
