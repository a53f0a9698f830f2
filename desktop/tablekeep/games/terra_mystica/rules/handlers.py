"""Which rule checks and plays each kind of move, and at which moment of a turn it belongs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from msgspec import Struct

from tablekeep.games.terra_mystica import moves as m
from tablekeep.games.terra_mystica.moves import Move
from tablekeep.games.terra_mystica.rules import (
    actions,
    bridges,
    building,
    conversions,
    cults,
    digging,
    eruptions,
    favors,
    homelands,
    leech,
    questions,
    sacrifices,
    tasks,
    towns,
    tracks,
    turns,
)
from tablekeep.games.terra_mystica.state import (
    CONVERTED,
    OPENED,
    Digging,
    Player,
    RideDue,
    Stage,
    State,
    Task,
    UpgradeDue,
)


class When(Enum):
    ACTION = auto()  # uses the turn's action, unless it carries on a task
    TASK = auto()  # settles something that is due
    FREE = auto()  # at any point of one's own turn
    REPLY = auto()  # on turn or not


ACTION, TASK, FREE, REPLY = When


class Rule(Struct, frozen=True):
    when: When
    refusal: Callable[[State, Player, Any], str | None]
    play: Callable[[State, Player, Any], None]
    carries_on: tuple[type[Task], ...] = ()
    stage: Stage = OPENED
    imported_only: bool = False


RULES: dict[type[Move], Rule] = {
    m.Dig: Rule(ACTION, digging.dig_refusal, digging.dig, (Digging,)),
    m.Erupt: Rule(ACTION, eruptions.erupt_refusal, eruptions.erupt),
    m.Build: Rule(ACTION, building.build_refusal, building.build, (Digging, RideDue)),
    m.Upgrade: Rule(ACTION, building.upgrade_refusal, building.upgrade, (UpgradeDue,)),
    m.AdvanceShipping: Rule(ACTION, tracks.shipping_refusal, tracks.advance_shipping),
    m.AdvanceDigging: Rule(ACTION, tracks.digging_refusal, tracks.advance_digging),
    m.SendPriest: Rule(ACTION, cults.priest_refusal, cults.send_priest),
    m.UseAction: Rule(ACTION, actions.action_refusal, actions.use_action),
    m.Pass: Rule(ACTION, turns.pass_refusal, turns.pass_round),
    m.Transform: Rule(TASK, digging.transform_refusal, digging.transform),
    m.PlaceBridge: Rule(TASK, bridges.bridge_refusal, bridges.place_bridge),
    m.TakeFavor: Rule(TASK, favors.favor_refusal, favors.take_favor),
    m.TakeTown: Rule(TASK, towns.tile_refusal, towns.take_tile),
    m.UseKey: Rule(TASK, cults.key_refusal, cults.use_key),
    m.Trade: Rule(TASK, conversions.trade_refusal, conversions.trade),
    m.RemoveTokens: Rule(TASK, sacrifices.tokens_refusal, sacrifices.remove_tokens),
    m.PayLevels: Rule(TASK, sacrifices.levels_refusal, sacrifices.pay_levels),
    m.Shift: Rule(TASK, homelands.shift_refusal, homelands.shift),
    m.Forgo: Rule(TASK, tasks.forgo_refusal, tasks.forgo),
    m.EndTurn: Rule(TASK, turns.end_refusal, turns.end_turn),
    m.Burn: Rule(FREE, conversions.burn_refusal, conversions.burn),
    m.Convert: Rule(FREE, conversions.convert_refusal, conversions.convert, stage=CONVERTED),
    m.Connect: Rule(FREE, towns.connect_refusal, towns.connect),
    m.Answer: Rule(REPLY, leech.answer_refusal, leech.answer),
    m.PlaceSteps: Rule(REPLY, cults.steps_refusal, cults.place_steps),
    m.TakePriest: Rule(REPLY, questions.priest_refusal, questions.take_priest),
    m.Unlock: Rule(REPLY, questions.priest_refusal, questions.unlock),
    m.BuyReward: Rule(REPLY, questions.reward_refusal, questions.answer_reward),
    m.DeclineReward: Rule(REPLY, questions.reward_refusal, questions.answer_reward),
    m.StepDown: Rule(FREE, cults.step_down_refusal, cults.step_down, imported_only=True),
    m.Discard: Rule(FREE, conversions.discard_refusal, conversions.discard, imported_only=True),
    m.DiscardSpades: Rule(
        TASK, digging.discard_refusal, digging.discard_spades, imported_only=True
    ),
    m.Drop: Rule(REPLY, turns.drop_refusal, turns.drop, imported_only=True),
}
