"""Rules in plain words, made from the same data that the engine plays, so that the two cannot drift apart."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from homegame.money import format_money
from homegame.rules.extras import NO_EXTRAS
from homegame.rules.game import Game, NamedBoard
from homegame.rules.house import House, OwnStakes, game_ban, proposer_ban
from homegame.rules.names import name_key
from homegame.rules.options import options_among, respelt
from homegame.rules.outline import usual_steps
from homegame.rules.resolved import Rules
from homegame.rules.resolver import stakes_in_cents
from homegame.rules.schema import OptionValue
from homegame.rules.text import crib, deck, hands, play, rulings, stakes
from homegame.rules.text.extras import extras_lines, extras_rulings, opening_line
from homegame.rules.text.words import Line, capital, counted
from homegame.rules.verbs.bets import Bet
from homegame.rules.verbs.prices import SHORT_OF_A_MATCH
from homegame.rules.verbs.repeats import Repeat
from homegame.rules.ways.low_hand import LOW_KINDS

Length = Literal["short", "medium", "long"]


class Section(Struct, frozen=True):
    title: str
    lines: tuple[Line, ...]
    numbered: bool = False
    urgency: int = 0
    """Above 0, a newcomer needs it before the steps, the highest first."""


class Facts(Struct, frozen=True, kw_only=True):
    """What a catalogue filters by."""

    seats: int
    wild: bool
    split: bool
    declare: bool
    board: bool
    betting_rounds: int
    length: Length


class RulesCard(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    also_called: tuple[str, ...]
    about: str
    family: str
    house: str
    facts: Facts
    board: tuple[tuple[int, ...], ...]
    """The board's picture: rows of place numbers, with 0 for a gap."""
    board_lines: tuple[tuple[int, ...], ...]
    boards: tuple[NamedBoard, ...] = ()
    sections: tuple[Section, ...]
    rulings: tuple[str, ...]
    """The game's own ★ rulings."""
    general_rulings: tuple[str, ...]
    """The ★ rulings of all games that can come up in this one."""
    by_hand: tuple[str, ...]
    """How to deal it with real cards."""


class HouseCard(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    about: str
    sections: tuple[Section, ...]
    rulings: tuple[str, ...]


def rules_card(rules: Rules) -> RulesCard:
    game = rules.game
    sections = (
        Section("The play", tuple(play.play_lines(game.steps, rules)), numbered=True),
        _section("The deck", deck.short_lines(game.pack), urgency=1),
        _section("Wild cards", (*deck.joker_lines(game.pack), *hands.wild_lines(game.wild)), urgency=1),
        _section("Special cards", (play.special_line(special, rules) for special in game.specials)),
        _section("Who wins", hands.winning_lines(rules), urgency=2),
        _section("Stakes", _game_stakes(rules)),
        _section("Extras", extras_lines(rules.extras or NO_EXTRAS)),
    )
    return RulesCard(
        id=game.id,
        name=game.name,
        also_called=game.also_called,
        about=game.about,
        family=game.family,
        house=rules.house,
        facts=facts(rules),
        board=game.board.rows if game.board else (),
        board_lines=game.board.lines if game.board else (),
        boards=game.boards,
        sections=tuple(section for section in sections if section.lines),
        rulings=game.rulings,
        general_rulings=rulings.general_rulings(rules),
        by_hand=tuple(crib.by_hand(rules)),
    )


def facts(rules: Rules) -> Facts:
    game = rules.game
    return Facts(
        seats=game.seats,
        wild=game.has_wild_cards,
        split=game.pot.split,
        declare=rules.declares,
        board=game.board is not None,
        betting_rounds=rules.outline.betting_rounds,
        length=_length(rules),
    )


def board_picture(rows: tuple[tuple[int, ...], ...]) -> str:
    """A card's board in plain text: `[1] [2] [3]`."""
    width = len(str(max(map(max, rows))))
    cells = ([f"[{place:>{width}}]" if place else " " * (width + 2) for place in row] for row in rows)
    return "\n".join(" ".join(row).rstrip() for row in cells)


def marked(section: Section) -> Iterator[tuple[str, Line]]:
    """Each line with its mark in a list: "1." in a numbered section, else "-"."""
    numbers = count(1)
    return (
        (f"{next(numbers)}." if section.numbered and not line.depth else "-", line) for line in section.lines
    )


def _length(rules: Rules) -> Length:
    """Judged by how often the table goes round for decisions. An open repeat is taken to run thrice more."""
    held = [0, *(stage.held for stage in rules.outline.stages)]
    usual = [step for part, cards in zip(rules.plan, held, strict=False) for step in usual_steps(part, cards)]
    again = [step for part in rules.plan if isinstance(part, Repeat) for step in part.steps] * 3
    rounds = sum(step.pace for step in usual + again)
    if rules.outline.deals_again:
        rounds *= 2 * max(rules.lives, rules.legs, 1)  # about as many deals as it takes
    return "short" if rounds < 5 else "medium" if rounds < 8 else "long"


def _section(title: str, sentences: Iterable[str], urgency: int = 0) -> Section:
    return Section(title, tuple(map(Line, sentences)), urgency=urgency)


def _game_stakes(rules: Rules) -> Iterator[str]:
    bets = [step for step in rules.game.every_step if isinstance(step, Bet)]
    forced = {bet.forced for bet in bets}
    used = replace(
        rules.stakes,
        blinds=rules.stakes.blinds[:2] if "blinds" in forced else (),
        bring_in=rules.stakes.bring_in if "bring-in" in forced else 0,
    )
    yield stakes.forced_line(used, rules.currency)
    yield from filter(None, [opening_line(rules)])
    if any(step.effect.bets for step in rules.game.every_step):
        yield from stakes.limit_lines(used, rules.currency)
    if bets:
        yield crib.who_starts(rules)
    if "blinds" in forced:
        yield "With two players the dealer posts the small blind, and acts first in the first round only."
    if "bring-in" in forced:
        yield stakes.bring_in_line(rules.stud)
    if used.limit == "fixed" and any(bet.open_pair for bet in bets):
        yield stakes.open_pair_line(rules.stud)


def house_card(house: House, games: Sequence[Game] = ()) -> HouseCard:
    """The house rules. `games` give the names of the games and options that the house speaks of."""
    stud = house.stud
    all_stakes = {name: stakes_in_cents(written, house) for name, written in house.stakes.items()}
    sections = (
        _section("The night", _the_night(house, games)),
        *(
            _section(
                f"{capital(name)} stakes",
                [stakes.forced_line(one, house.currency), *stakes.limit_lines(one, house.currency)],
            )
            for name, one in all_stakes.items()
        ),
        _section(
            "Stud", [stakes.big_bet_line(stud), stakes.bring_in_line(stud), stakes.open_pair_line(stud)]
        ),
        _section("Extras, in cash games with blinds", extras_lines(house.extras)),
        _section("Prices", [capital(_amounts(house.amounts, house)) + "."] if house.amounts else []),
        _section(
            "Games with stakes of their own",
            (_own_stakes(id, own, house, games) for id, own in house.games.items()),
        ),
        _section("Bans", [*map(game_ban, house.bans.games), *map(proposer_ban, house.bans.new_games_from)]),
    )
    betting = (line for one in all_stakes.values() for line in rulings.on_betting(one, house.currency))
    general = (
        *rulings.DECLARING,
        rulings.ODD_CENTS,
        SHORT_OF_A_MATCH,
        rulings.SHORT_DECK,
        *extras_rulings(house.extras),
    )
    return HouseCard(
        id=house.id,
        name=house.name,
        about=house.about,
        sections=tuple(section for section in sections if section.lines),
        rulings=tuple(
            dict.fromkeys((*house.rulings, *(rulings.CLOCK if house.clock else ()), *betting, *general))
        ),
    )


def _the_night(house: House, games: Sequence[Game]) -> Iterator[str]:
    yield f"The usual buy-in is {_money(house.buy_in, house)}."
    yield "The deal moves one seat left each hand, and the dealer calls the game."
    yield f"In home games the low is {house.low}: {LOW_KINDS[house.low]}."
    if house.stakes_for_all:
        yield f"Games with no stakes of their own have {house.stakes_for_all} stakes, with their ante."
    if house.options:
        usual = _usual_options(house.options, house, games)
        yield f"The usual options, in every game that has them: {usual}."
    if clock := house.clock:
        yield (
            f"After {counted(clock.minutes, 'minute')} of one hand, the live players have "
            f"{clock.vote_seconds} seconds to vote on playing {counted(clock.extension, 'minute')} more."
        )
    else:
        yield "There is no clock."


def _own_stakes(id: str, own: OwnStakes, house: House, games: Sequence[Game]) -> str:
    game = [game for game in games if name_key(game.id) == name_key(id)]
    wording = {
        "small": "small or least bet",
        "big": "largest bet",
        "step": "steps of",
        "bring_in": "bring-in",
    }
    parts = []
    for key, value in asdict(own).items():
        match key, value:
            case _, None:
                continue
            case "stakes", _:
                parts.append(f"{value} stakes")
            case "limit", _:
                parts.append(f"{value.replace('none', 'no')} limit")
            case "seats", _:
                parts.append(f"up to {value} players")
            case "raises", _:
                parts.append("no cap on raises" if value == "no cap" else counted(value, "raise"))
            case "check_raise", _:
                parts.append("check-raising allowed" if value else "no check-raising")
            case "blinds", _:
                parts.append(f"blinds {' and '.join(_money(blind, house) for blind in value) or 'none'}")
            case "options", _:
                parts.append(_usual_options(value, house, game))
            case "amounts", _:
                parts.append(_amounts(value, house))
            case _:
                parts.append(f"{wording.get(key, key)} {_money(value, house)}")
    return f"{game[0].name if game else id}: {', '.join(filter(None, parts)) or 'as usual'}."


def _usual_options(values: Mapping[str, OptionValue], house: House, games: Sequence[Game]) -> str:
    options, said = options_among(games), []
    for name, value in respelt(values, options, house).items():
        option = options.get(name_key(name))
        unset = "none" if option and option.kind == "ranks" else "as usual"
        words = ("on" if value else "off") if isinstance(value, bool) else unset if value == "" else value
        said.append(f'"{option.label if option else name}" {words}')
    return ", ".join(said)


def _amounts(amounts: Mapping[str, str], house: House) -> str:
    return ", ".join(f"{name} {_money(money, house)}" for name, money in amounts.items())


def _money(written: str, house: House) -> str:
    return format_money(house.cents(written), house.currency)
