"""The weights that self-play has found."""

from tablekeep.core.yaml_files import load_resource
from tablekeep.games.circadia.bot.features import HandFeatures, PrizeFeatures, SetFeatures, Weights
from tablekeep.games.circadia.bot.race import RaceFeatures

FILE = "circadia/bots.yaml"

_PARTS = load_resource(FILE, dict[str, dict[str, float]])
WEIGHTS = Weights(
    SetFeatures(**_PARTS["sets"]), PrizeFeatures(**_PARTS["prizes"]), HandFeatures(**_PARTS["hand"])
)
RACE = RaceFeatures(**_PARTS["race"])
