"""The one sentence that says who decides and what, and the answers that need no target."""

from msgspec import Struct

from tablekeep.core.i18n import _
from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica import words
from tablekeep.games.terra_mystica.autopilot import could_make_room
from tablekeep.games.terra_mystica.guide import descriptions, terrains
from tablekeep.games.terra_mystica.rules import engine, homelands, leech, questions, towns
from tablekeep.games.terra_mystica.rules.goods import priest_limit
from tablekeep.games.terra_mystica.state import (
    BridgeDue,
    Chore,
    Digging,
    FavorDue,
    KeyDue,
    LevelsDue,
    Offer,
    Player,
    Question,
    RideDue,
    ShiftDue,
    State,
    TokensDue,
    TownDue,
    TradeDue,
    UpgradeDue,
)
from tablekeep.games.terra_mystica.terms import Resource


class Reply(Struct, frozen=True):
    label: str
    move: m.Move
    primary: bool = False


def sentence(state: State, seat: int) -> str:
    """What `seat` decides, with `{name}` where their name goes."""
    if state.agenda and not state.round:
        return _opening(state, seat)
    player = state.players[seat]
    if state.offers and not engine.is_mid_turn(state):
        return _offer(state, state.offers[0])
    asked = questions.open_to(state, seat)
    if asked and not terrains.others_come_first(state):
        return _question(state, player, asked)
    if state.tasks:
        return _task(state, player)
    if len(player.steps) > 1:
        text = _("{name}, choose a cult track for {steps}. You place {more} more after that.")
        return _fill(text, steps=words.steps(player.steps[0]), more=sum(player.steps[1:]))
    if player.steps:
        text = _("{name}, choose a cult track for {steps}.")
        return _fill(text, steps=words.steps(player.steps[0]))
    if not state.actions_left:
        if towns.connect_moves(state, player):
            return _("{name}, found a town across a lit river hex, or end your turn.")
        if could_make_room(state, player) and not player.room:
            return _("{name}, your bowls are full. Convert power, or end your turn.")
        if could_make_room(state, player):
            return _("{name}, your bowls are nearly full. Convert power, or end your turn.")
        return _("{name}, convert anything you like, or end your turn.")
    if engine.is_mid_turn(state):
        first = _("{name}, take the first of your two actions.")
        return first if state.actions_left > 1 else _("{name}, take your second action.")
    return _("{name}, choose an action: pick a lit hex, structure, cult track or action, or pass.")


def _fill(text: str, **values: object) -> str:
    # The sentence is filled in once more, and players' own factions may be called anything.
    safe = {key: str(value).replace("{", "{{").replace("}", "}}") for key, value in values.items()}
    return text.format(name="{name}", **safe)


def _opening(state: State, seat: int) -> str:
    match state.agenda[0].chore:
        case Chore.FACTION if state.setting.auction:
            return _("{name}, nominate a faction for the auction. Pick one below to read about it.")
        case Chore.FACTION:
            return _("{name}, choose your faction. Pick one below to see its board and powers.")
        case Chore.BID:
            return _(
                "{name}, bid for a faction below: the fewest starting points wins it. "
                "They play from left to right."
            )
        case Chore.TERRAIN:
            text = _("{name}, pick a terrain below for the {faction} to start on.")
            return _fill(text, faction=_(homelands.naming_for(state, seat).name))
        case Chore.FAVOR:
            return _("{name}, your faction starts with a favor tile. Choose it below.")
        case Chore.DWELLING:
            text = _("{name}, place a starting dwelling on a lit hex of {terrain}.")
            return _fill(text, terrain=words.terrain(state.players[seat].start_terrain))
    return _(
        "{name}, take your first bonus card, at the bottom left. "
        "Click a player to meet their faction."
    )


def _offer(state: State, offer: Offer) -> str:
    power = leech.gain_from(state.players[offer.seat], offer.amount)
    builder = _(state.players[offer.builder].faction.name)
    if power > 1:
        text = _("{name}, the {builder} built next to you. Take {power} power for {vp} VP?")
    else:
        text = _("{name}, the {builder} built next to you. Take {power} power for free?")
    asked = _fill(text, builder=builder, power=power, vp=power - 1)
    if offer.live:
        asked += " " + _("They are rewarded if you do.")
    if power < offer.amount:
        asked += " " + _("You cannot take all {amount}.").format(amount=offer.amount)
    return asked


def _has_reserve(state: State, player: Player) -> bool:
    return player.priests < priest_limit(state, player)


def _question(state: State, player: Player, asked: list[Question]) -> str:
    if Question.PRIEST not in asked:
        reward = questions.reward_of(player)
        text = _("{name}, a neighbour took power from your building. Pay {price} for {got}?")
        got = descriptions.benefit(reward.accepted)
        return _fill(text, price=words.goods(reward.price), got=got)
    due = words.amount(Resource.PRIESTS, asked.count(Question.PRIEST))
    if _has_reserve(state, player):
        text = _("{name}, you are due {due}. Take one, or unlock a terrain below instead.")
    else:
        text = _("{name}, you are due {due}, but your reserve is empty. Unlock a terrain below.")
    return _fill(text, due=due)


def _task(state: State, player: Player) -> str:
    if tokens := state.task(TokensDue):
        text = _("{name}, choose the bowls from which {tokens} will leave the game.")
        return _fill(text, tokens=words.tokens(tokens.count))
    if levels := state.task(LevelsDue):
        text = _("{name}, pick the lit cult track on which you go down {levels}.")
        return _fill(text, levels=words.levels(levels.count))
    if state.task(KeyDue):
        return _("{name}, your keys are short: choose the cult track that reaches the top.")
    if state.task(FavorDue) and state.task(TownDue):
        return _("{name}, choose a favor tile and a town tile below, in either order.")
    if state.task(FavorDue):
        return _("{name}, choose a favor tile below.")
    if state.task(TownDue):
        return _("{name}, you have founded a town. Choose its tile below.")
    match state.tasks[0]:
        case Digging() as task:
            return _digging(task)
        case ShiftDue():
            return _("{name}, pick your new home terrain below.")
        case BridgeDue() if (count := state.tasks.count(state.tasks[0])) > 1:
            return _fill(_("{name}, pick a lit crossing for the first of {n} bridges."), n=count)
        case BridgeDue():
            return _("{name}, pick a lit crossing for your bridge.")
        case RideDue():
            return _("{name}, pick a lit hex anywhere for your free dwelling.")
        case UpgradeDue():
            return _("{name}, pick the dwelling that becomes a trading house for free.")
    trade = state.task(TradeDue)
    assert trade is not None
    return _fill(
        _("{name}, now or never: exchange {paid} for {got}, up to {times} times."),
        paid=words.amount(trade.rate.give, trade.rate.pay),
        got=words.amount(trade.rate.take, trade.rate.get),
        times=trade.left,
    )


def _digging(task: Digging) -> str:
    if task.cult_bonus:
        text = _("{name}, use {spades} from the cult bonus on lit hexes. No dwelling follows.")
    elif task.dug and not task.spades:
        text = _("{name}, you may build a dwelling on a hex that you have just transformed.")
    elif task.dug:
        text = _("{name}, you have {spades} left: transform another lit hex, or build.")
    elif task.sandstorm:
        text = _("{name}, pick a lit hex for your sandstorm.")
    else:
        text = _("{name}, you have {spades}: pick a lit hex to transform.")
    return _fill(text, spades=words.spades(task.spades))


def replies(state: State) -> list[Reply]:
    if terrains.others_come_first(state):
        return []
    found, moves = [], engine.legal_moves(state)
    for move in moves:
        match move:
            case m.Answer(accept=True):
                power = leech.gain_from(state.players[move.seat], move.amount)
                found.append(Reply(_("Take {power} power").format(power=power), move, True))
            case m.Answer():
                found.append(Reply(_("Decline"), move))
            case m.TakePriest():
                is_left = _has_reserve(state, state.players[move.seat])
                found.append(Reply(_("Take a priest") if is_left else _("Lose the priest"), move))
            case m.BuyReward():
                price = words.goods(questions.reward_of(state.players[move.seat]).price)
                found.append(Reply(_("Pay {price}").format(price=price), move, True))
            case m.DeclineReward():
                found.append(Reply(_("Decline"), move))
            case m.Trade():
                found.append(Reply(_("Exchange {n}").format(n=move.times), move))
            case m.Forgo():
                task = state.task(Digging)
                only_build = task is not None and task.dug and not task.spades
                found.append(Reply(_("Don’t build") if only_build else _("Do without"), move))
            case m.EndTurn():
                found.append(
                    Reply(_("End turn"), move, not any(isinstance(o, m.Connect) for o in moves))
                )
    return found
