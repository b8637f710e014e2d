"""A game, a house and the dealer's options, worked out into the `Rules` that the engine plays."""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from homegame.errors import BadInput
from homegame.money import Cents
from homegame.rules.checks.seats import can_seat, most_seats
from homegame.rules.extras import with_extras
from homegame.rules.game import BOMB_POT, Game
from homegame.rules.house import HOME, USUAL_AMOUNTS, House, HouseStakes
from homegame.rules.names import name_key, quoted, suggest
from homegame.rules.options import apply, choose, general_values
from homegame.rules.options import options_of as options_of
from homegame.rules.resolved import Rules, Stakes
from homegame.rules.schema import Amount, OptionValue
from homegame.rules.verbs import Step
from homegame.rules.verbs.bets import Bet
from homegame.rules.ways.low_hand import USUAL_LOW


def resolve(game: Game, house: House, options: Mapping[str, object] | None = None) -> Rules:
    """Raises `BadInput` for an option that the game lacks, or stakes or amounts that the house lacks."""
    values = choose(game, house, options or {})
    played = apply(game, values, house.low if game.stakes == HOME else USUAL_LOW)
    stakes = stakes_for(played, house)
    if house.levels(game):
        played = replace(played, steps=_unforced(played.steps, stakes))
    played = replace(played, seats=_seats(game, house, values))
    steps = played.every_step
    if ante := general_values(game, values).get("ante"):
        stakes = replace(stakes, ante=house.cents(str(ante)))
        if not stakes.ante and not any(step.effect.bets for step in steps):
            raise BadInput(f"{game.name} needs an ante, for without one there is nothing to win")
    for step in steps:
        if isinstance(step, Bet) and (lack := step.lacks(stakes)):
            raise BadInput(f"{game.name} cannot be played in the house {house.name}: {lack}")
    rules = Rules(
        game=played,
        options=values,
        house=house.name,
        currency=house.currency,
        stakes=stakes,
        amounts={amount: price(amount, game, house) for step in steps for amount in step.amounts.values()},
        stud=house.stud,
        counts_folded_seats=True,
    )
    return with_extras(rules, house.extras)


def _seats(game: Game, house: House, values: Mapping[str, OptionValue]) -> int:
    seats = house.own_stakes(game).seats or game.seats
    if not can_seat(game, seats):
        raise BadInput(
            f"the deck cannot serve {seats} players of {game.name}; it seats {most_seats(game)} at most"
        )
    return most_seats(game) if general_values(game, values).get("more_seats") else seats


def _unforced(steps: tuple[Step, ...], stakes: Stakes) -> tuple[Step, ...]:
    """Without the blinds and bring-in that these stakes do not name."""
    return tuple(
        replace(each, forced=None) if isinstance(each, Bet) and each.lacks(stakes) else each for each in steps
    )


def written_stakes(game: Game, house: House) -> HouseStakes:
    """The stakes that the game names, with the house's changes for this game."""
    own = house.own_stakes(game)
    name = own.stakes or house.stakes_for_all or game.stakes
    if name not in house.stakes:
        raise BadInput(f"the house {house.name} has no stakes {quoted(name)}; {suggest(name, house.stakes)}")
    changes = {key: value for key, value in asdict(own).items() if key in HouseStakes.__struct_fields__}
    return replace(house.stakes[name], **{key: value for key, value in changes.items() if value is not None})


def stakes_in_cents(written: HouseStakes, house: House) -> Stakes:
    return Stakes(
        limit=written.limit,
        ante=house.cents(written.ante),
        blinds=tuple(map(house.cents, written.blinds)),
        bring_in=house.cents(written.bring_in),
        small=house.cents(written.small),
        big=house.cents(written.big),
        step=house.cents(written.step),
        raises=None if written.raises == "no cap" else written.raises,
        check_raise=written.check_raise,
    )


def stakes_for(game: Game, house: House) -> Stakes:
    stakes = stakes_in_cents(written_stakes(game, house), house)
    if game.ante is True or house.levels(game) or house.own_stakes(game).ante is not None:
        return stakes
    if game.ante == BOMB_POT:
        return replace(stakes, ante=2 * max(stakes.blinds[:2], default=stakes.small))
    return replace(stakes, ante=0 if game.ante is False else price(game.ante, game, house))


def price(amount: Amount, game: Game, house: House) -> Cents:
    """What an amount comes to. A name that the house gives only for another game serves here too."""
    tables = (*(own.amounts for own in house.games.values()), house.amounts, house.own_stakes(game).amounts)
    named = {name: money for table in (USUAL_AMOUNTS, *tables) for name, money in table.items()}
    by_key = {name_key(name): money for name, money in named.items()}
    if name_key(amount) in by_key:
        return house.cents(by_key[name_key(amount)])
    if any(letter.isdigit() for letter in amount):
        return house.cents(amount)
    advice = suggest(amount, named) or 'write it out, such as "50c"'
    raise BadInput(f"the house {house.name} has no amount {quoted(amount)}; {advice}")
