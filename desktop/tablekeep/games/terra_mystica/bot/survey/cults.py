"""The cult tracks: the race for each, the power on the way, and the bonuses to come."""

from tablekeep.games.terra_mystica.bot.survey.awards import expected_award
from tablekeep.games.terra_mystica.bot.survey.features import FLAG, Feature, Part, family, up_to
from tablekeep.games.terra_mystica.components import CultBonus
from tablekeep.games.terra_mystica.state import NOBODY, Player, State
from tablekeep.games.terra_mystica.terms import CULTS, Cult

_COMING = ("this round", "next round")

PART = Part(
    Feature("cult awards", (0, 80, 160, 320)),
    Feature("best award for 1 step", (0, 10, 40)),
    Feature("best award for 3 steps", (0, 20, 60)),
    Feature("awards for 2 steps on each", (0, 40, 120)),
    *family("level by rank", range(4), (0, 2, 5, 8, 9, 10)),
    Feature("power for 1 step on each", (0, 2, 6)),
    Feature("best power for 3 steps", (0, 2, 5)),
    Feature("best priest spaces free", (0, 1, 4)),
    Feature("tracks with a priest space", (0, 2, 4)),
    Feature("priests placed", up_to(7)),
    Feature("keys", up_to(2)),
    *(
        feature
        for when in _COMING
        for feature in (
            Feature(f"bonus {when}", (0, 5, 10, 25)),
            Feature(f"bonus spades {when}", up_to(2)),
            Feature(f"one more bonus {when}", (0, 3, 7)),
            Feature(f"steps to a bonus {when}", up_to(4)),
        )
    ),
    Feature("later bonuses", (0, 10, 40)),
    Feature("later bonuses by the step", (0, 20, 80)),
    Feature("stopped for a key", FLAG),
)


def _worth(bonus: CultBonus) -> int:
    """Roughly, in coins."""
    goods = bonus.goods
    return goods.coins + goods.power + 3 * goods.workers + 5 * goods.priests + 7 * bonus.spades


class CultSurvey:
    """For one seat, at one stage of the game, while the others stand still."""

    def __init__(self, state: State, seat: int, stage: int) -> None:
        rules = self._rules = state.rules
        self._rounds_left = rules.rounds + 1 - stage
        rivals = [each for each in state.players if each.seat != seat]
        self._rivals = {
            cult: tuple(sorted((each.cults[cult], not each.passed) for each in rivals))
            for cult in CULTS
        }
        tiles = state.setting.scoring_tiles[stage - 1 : -1]  # the last round gives no bonus
        self._bonuses = [(tile.bonus, _worth(tile.bonus)) for tile in tiles]
        self._tracks: dict[tuple[Cult, int, bool], tuple[int, ...]] = {}

    def _track(self, cult: Cult, level: int, has_key: bool) -> tuple[int, ...]:
        """The award to expect, what 1, 2 and 3 steps add to it, and the power for 1 and 3."""
        board, rivals = self._rules.cults, self._rivals[cult]
        may_top = has_key and all(rival < board.top for rival, _moving in rivals)
        most = max(level, board.top if may_top else board.top - 1)
        levels = [min(most, level + steps) for steps in range(4)]
        now, *later = (
            expected_award(each, rivals, self._rules.final.cult, self._rounds_left, board.top)
            for each in levels
        )
        power = [
            sum(gift for at, gift in board.power.items() if level < at <= levels[steps])
            for steps in (1, 3)
        ]
        found = self._tracks[cult, level, has_key] = (now, *(each - now for each in later), *power)
        return found

    def measure(self, state: State, player: Player) -> bytes:
        levels, has_key = player.cults, player.keys > 0
        awards, one, two, three, power_one, power_three = zip(
            *[
                self._tracks.get((cult, level, has_key)) or self._track(cult, level, has_key)
                for cult, level in levels.items()
            ],
            strict=True,
        )
        coming = [0] * 4 * len(_COMING)
        later = later_steps = 0
        for index, (bonus, worth) in enumerate(self._bonuses):
            level = levels[bonus.cult] if bonus.cult else player.priests_placed
            times, beyond = divmod(level, bonus.every)
            if index < len(_COMING):
                in_reach = (times + 1) * bonus.every <= self._rules.cults.top
                more = (worth, bonus.every - beyond) if in_reach else (0, 0)
                coming[4 * index : 4 * index + 4] = times * worth, times * bonus.spades, *more
            else:
                later += times * worth
                later_steps += 2 * level * worth // bonus.every
        spaces = state.priest_spaces.values()
        return PART.pack(
            sum(awards),
            max(one),
            max(three),
            sum(two),
            *sorted(levels.values()),
            sum(power_one),
            max(power_three),
            sum([each[0] == NOBODY for each in spaces if each]),
            sum([NOBODY in each for each in spaces]),
            player.priests_placed,
            player.keys,
            *coming,
            later,
            later_steps,
            not has_key and self._rules.cults.top - 1 in levels.values(),
        )
