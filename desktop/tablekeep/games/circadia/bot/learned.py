"""The weights that `training/circadia/tune.py` found. It writes this file."""

from tablekeep.games.circadia.bot.features import HandFeatures, PrizeFeatures, SetFeatures, Weights

WEIGHTS = Weights(
    SetFeatures(sets=-0.3, laid=0.5, laid_open=0.2, spare=0.3, fitting=0.2, fresh=0.15, steps=-0.1),
    PrizeFeatures(next_turn=0.05, from_hand=0.05, one_short=0.05),
    HandFeatures(ones=0.3, twos=0.4, threes=0.45, fours=0.5, fives=0.5, largest_group=0.1),
)
