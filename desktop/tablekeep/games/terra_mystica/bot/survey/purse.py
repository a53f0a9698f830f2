"""What a seat has in hand."""

from tablekeep.games.terra_mystica.bot.survey.features import TENTHS, Feature, Part, up_to
from tablekeep.games.terra_mystica.rules import goods, rounds, scoring
from tablekeep.games.terra_mystica.state import Chore, Player, State
from tablekeep.games.terra_mystica.terms import NOTHING, Goods, Origin, Source

PART = Part(
    Feature("vp", ()),  # it adds to the worth, but has no bearing on what is to come
    Feature("leftovers", ()),
    Feature("coins", up_to(10, 12, 14, 16, 19, 22, 26, 32, 60)),
    Feature("workers", up_to(10, 12, 14, 17, 30)),
    Feature("priests", up_to(4, 7)),
    Feature("bowl I", (0, 1, 2, 4, 7, 12)),
    Feature("bowl II", (0, 2, 4, 7, 12)),
    Feature("bowl III", up_to(7, 9, 12)),
    Feature("power by burning", up_to(8, 10, 14)),
    Feature("tokens", (0, 2, 3, 4, 5, 6, 7, 8, 10, 12, 18)),
    Feature("power in all", (0, 24)),
    Feature("coins in all", (0, 4, 8, 14, 24, 60)),
    Feature("means", (0, 8, 16, 26, 40, 60, 120)),
    Feature("matched means", (0, 2, 4, 6, 8, 12, 16, 22, 40)),
    Feature("spades due", up_to(2)),
    Feature("rewards due", up_to(2)),
)

_INCOME = Source(Origin.INCOME)


def _due(state: State, player: Player, income: Goods) -> tuple[Goods, int]:
    """The goods and spades that a waiting seat gets before its next turn."""
    bonus = state.setting.scoring_tiles[state.round - 1].bonus
    if not state.agenda:
        times = rounds.bonus_multiple(player, bonus)
        return (income + bonus.goods * times if times else income), bonus.spades * times
    due, spades = NOTHING, 0
    for duty in state.agenda:
        if duty.seat == player.seat:
            if duty.chore is Chore.INCOME:
                due += income
            elif duty.chore is Chore.CULT_BONUS:
                due += bonus.goods * duty.amount
            elif duty.chore is Chore.CULT_SPADES:
                spades += duty.amount
    return due, spades


def measure(state: State, player: Player, income: Goods | None, rounds_left: int) -> bytes:
    """With an `income`, the seat is waiting: it is measured as it will start the next round."""
    spades, priests = 0, player.priests
    if income is not None:
        due, spades = _due(state, player, income)
        player = player.copy()
        goods.gain(state, player, Goods(due.workers, due.coins, 0, due.power, due.vp), _INCOME)
        priests += due.priests
        if player.abilities.unlocking is None:
            priests = min(priests, state.rules.priests - player.priests_placed)
    coins, workers = player.coins, player.workers
    bowl1, bowl2, bowl3 = player.bowl1, player.bowl2, player.bowl3
    leftovers = 0
    if rounds_left <= 1:
        left = scoring.leftover_coins(coins, workers, priests, bowl2, bowl3)
        rate = player.abilities.coins_per_vp
        leftovers = left * TENTHS // rate if rounds_left else left // rate * TENTHS
    rewards = len(player.steps)
    if player.abilities.leech_reward:
        rewards += len(
            {each.build for each in state.offers if each.live and each.builder == player.seat}
        )
    return PART.pack(
        player.vp,
        leftovers,
        coins,
        workers,
        priests,
        bowl1,
        bowl2,
        bowl3,
        bowl3 + bowl2 // 2,
        bowl1 + bowl2 + bowl3,
        bowl2 + 2 * bowl3,
        coins + bowl3,
        coins + bowl3 + 2 * workers + 4 * priests,
        min(coins + bowl3, 2 * workers),  # most things cost about two coins to a worker
        spades,
        rewards,
    )
