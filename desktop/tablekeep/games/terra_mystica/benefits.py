"""What actions, strongholds and powers give and cost, as the YAML files say it."""

from typing import Annotated

from msgspec import Meta

from tablekeep.games.terra_mystica.terms import NOTHING, Count, Goods, Positive, Printed, Resource


class Conversion(Printed, frozen=True):
    pay: Positive
    give: Resource
    get: Positive
    take: Resource


class Exchange(Printed, frozen=True):
    """A conversion that may be made up to `limit` times, now or never."""

    limit: Positive
    rate: Conversion


class Spades(Printed, frozen=True):
    count: Positive
    may_buy: bool = False
    may_split: bool = False


class Tokens(Printed, frozen=True):
    """New power tokens."""

    count: Positive
    bowl: Annotated[int, Meta(ge=1, le=3)] = 1
    per_player: bool = False


class Sacrifice(Printed, frozen=True):
    """A price whose payer chooses where it comes from."""

    tokens: Count = 0  # leave the game, from any bowls
    levels: Count = 0  # all on one cult track


class Benefit(Printed, frozen=True):
    """What an action or a new stronghold gives, once."""

    goods: Goods = NOTHING
    spades: Spades | None = None
    bridges: Count = 0
    cult_steps: Count = 0  # all on one track
    favors: Count = 0
    shipping: Count = 0
    actions: Count = 0
    ride: bool = False  # a free dwelling on any empty hex of home terrain
    free_upgrade: bool = False  # a dwelling becomes a trading house
    sandstorm: bool = False  # a hex that shares an edge becomes home terrain
    exchange: Exchange | None = None
    tokens: Tokens | None = None
    shift: bool = False  # another terrain becomes home terrain

    @property
    def needs_no_turn(self) -> bool:
        return self == Benefit(self.goods, cult_steps=self.cult_steps, tokens=self.tokens)


class Action(Printed, frozen=True):
    id: str
    name: str
    benefit: Benefit
    cost: Goods = NOTHING
    repeatable: bool = False
    sacrifice: Sacrifice | None = None
