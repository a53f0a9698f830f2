"""The powers are data, so any faction can have any of them."""

from random import Random

import pytest
from msgspec.structs import replace

from tablekeep.core.errors import InputError
from tablekeep.games.terra_mystica.components import Stronghold
from tablekeep.games.terra_mystica.game import GAME, TerraMystica
from tests.games.terra_mystica.positions import BOX, Table, settled
from tests.games.terra_mystica.whole_play import keen_move


def crossed(faction, rng):
    """The faction with another's powers on top of its own, and a third's stronghold too."""
    one, other = rng.sample(list(BOX.factions.values()), 2)
    powers = faction.stronghold.powers + other.stronghold.powers + other.powers
    stronghold = Stronghold(other.stronghold.once, powers)
    return replace(faction, powers=faction.powers + one.powers, stronghold=stronghold)


@pytest.mark.parametrize("seed", range(25))
def test_factions_with_each_others_powers_play_to_the_end(seed):
    rng = Random(seed)
    factions = {id_: crossed(faction, rng) for id_, faction in BOX.factions.items()}
    game = TerraMystica(replace(BOX, factions=factions))
    options = settled(expansion="fire-and-ice", factions="random")
    state = game.start(4, options, game.deal(4, options, rng))
    while not state.over:
        move = keen_move(state, rng)
        assert game.refusal(state, move) is None
        game.apply(state, move)
        for player in state.players:
            assert min(player.bowl1, player.bowl2, player.bowl3, *player.cults.values()) >= 0
            assert min(player.vp, player.coins, player.workers, player.priests) >= 0
    assert game.scores(state) == [player.vp for player in state.players]


def test_a_benefit_that_can_come_out_of_turn_must_need_no_turn():
    card = {
        "id": "X",
        "name": "X",
        "powers": [{"power": "spades-become", "benefit": {"ride": True}}],
    }
    with pytest.raises(InputError, match="out of turn"):
        GAME.check_content({"bonus_cards": [card]})


def test_the_yetis_discount_is_for_power_actions_and_no_special_action():
    both = replace(BOX.factions["shapeshifters"], powers=BOX.factions["yetis"].powers)
    table = Table(shapeshifters="A1:SH").give("shapeshifters", bowls=(0, 0, 5))
    table["shapeshifters"].faction = both
    table.give("shapeshifters").play("action ACTH5")
    assert table.bowls("shapeshifters") == (5, 0, 0)
