"""What a game's hands are made of, which cards are wild, and what wins."""

from collections import Counter
from collections.abc import Iterator

from homegame.cards import RANK_NAMES, RANKS, parse_card, parse_rank, plural_rank, pretty_cards
from homegame.rules.game import (
    NO_CARDS,
    BestHand,
    Game,
    HighestSum,
    LowestSum,
    LowHand,
    LowKind,
    Nearest,
    Side,
    SuitCard,
    TakesAll,
    Wild,
)
from homegame.rules.names import listed
from homegame.rules.resolved import Rules
from homegame.rules.shape import shape
from homegame.rules.text.words import a_rank, capital, counted, number, plural_ranks, points

LOW_KINDS: dict[LowKind, str] = {
    "ace-to-five": "aces are low, straights and flushes do not count, and A-2-3-4-5 is best",
    "ace-to-six": "aces are low, straights and flushes count against you, and 6-4-3-2-A is best",
    "deuce-to-seven": "aces are high, straights and flushes count against you, and 7-5-4-3-2 is best",
}


def sides(game: Game) -> list[Side]:
    return [side for side in (game.pot.high, game.pot.low) if side is not None]


def wild_lines(wild: Wild) -> Iterator[str]:
    if wild.ranks:
        yield f"{capital(plural_ranks(wild.ranks))} are wild."
    if wild.cards:
        cards = listed(pretty_cards([parse_card(card)]) for card in wild.cards)
        yield f"The {cards} {'is' if len(wild.cards) == 1 else 'are'} wild."
    if wild.hole:
        aside = f", leaving out {plural_ranks(wild.hole_except)}," if wild.hole_except else ""
        yield f"Your lowest down card{aside} is wild in your hand, and so are your other cards of its rank."
        yield "The two is lowest and the ace highest, and what is wild changes when your down cards do."
    if wild.board:
        yield f"Once board card {wild.board} is turned, every card of its rank is wild."
    if wild.follows:
        name = RANK_NAMES[parse_rank(wild.follows)]
        yield f"When {a_rank(wild.follows)} is dealt up, the rank of the next card dealt up is wild."
        yield f"Another {name} dealt up cancels that, and starts it afresh."


def winning_lines(rules: Rules) -> Iterator[str]:
    game = rules.game
    match sides(game):
        case []:
            yield "Whatever is left in the pot at the end is shared equally."
        case [side]:
            yield f"{capital(_side(side))} takes the pot."
        case [high, low]:
            yield f"{capital(_side(high))} takes half the pot, and {_side(low)} takes the other half."
    if game.pot.judges(BestHand, LowHand):
        yield _hand(rules)
    for side in sides(game):
        yield from _about_side(side, short=_hand_size(rules) < 5)
    if game.pot.judges(Nearest, HighestSum, LowestSum):
        yield _points(game)
    if game.pot.judges(Nearest):
        yield "Over or under, the nearest wins; at the same total, fewer cards win."
    if game.board and game.board.matches:
        yield "When a board card is turned, your cards of that rank are dropped face up and no longer count."
    if game.pot.high and game.pot.low:
        yield from _split(rules, game.pot.high, game.pot.low)
    yield from map(_takes_all, game.takes_all)


def _side(side: Side) -> str:
    match side:
        case BestHand():
            return "the best poker hand"
        case LowHand():
            return "the lowest hand"
        case SuitCard():
            return (
                f"the {side.card}est {side.suit[:-1]}{' in the hole' if side.among == 'down cards' else ''}"
            )
        case Nearest():
            return f"the total nearest {side.to}"
        case HighestSum():
            return "the highest total"
        case LowestSum():
            return "the lowest total" + (f" under {side.under}" if side.under else "")


def _about_side(side: Side, short: bool) -> Iterator[str]:
    if isinstance(side, LowHand):
        kind = side.kind or "ace-to-five"
        if short:
            aces = "high" if kind == "deuce-to-seven" else "low"
            yield f"For low, aces are {aces} and a pair counts against you."
        else:
            yield f"The low is {kind}: {LOW_KINDS[kind]}."
        if side.qualifier:
            yield f"A low needs five different ranks, none above {a_rank(side.qualifier)}."
    elif isinstance(side, SuitCard):
        yield f"Only your own cards count for the {side.suit[:-1]}; the two is lowest and the ace highest."


def _hand_size(rules: Rules) -> int:
    outline, board = shape(rules), rules.game.board
    return outline.least_cards + (0 if board is None or board.matches else outline.board)


def _hand(rules: Rules) -> str:
    board, size = rules.game.board, _hand_size(rules)
    apart = (
        ", chosen anew for high and for low"
        if rules.game.pot.judges(BestHand) and rules.game.pot.judges(LowHand)
        else ""
    )
    if board is None or board.matches:
        if size <= 5 and shape(rules).most_cards == size:
            return f"Your hand is your {counted(size)}."
        return f"Your hand is the best five of your cards{apart}."
    source = "one line of the board" if board.lines else "the board"
    if board.from_hand:
        own, shared = number(board.from_hand), number(5 - board.from_hand)
        return f"Your hand is exactly {own} of your own cards and {shared} from {source}{apart}."
    return f"Your hand is the best five of your own cards and {source}{apart}."


def _points(game: Game) -> str:
    values: dict[str, float | tuple[float, ...]] = {"jacks": 10, "queens": 10, "kings": 10, "aces": (1, 11)}
    for key, value in game.points.items():
        is_rank = key.strip().upper() in (*RANKS, "10")
        values[plural_rank(parse_rank(key)) if is_rank else f"the {pretty_cards([parse_card(key)])}"] = value
    by_worth: dict[str, list[str]] = {}
    for name, value in values.items():
        worth = listed(map(points, value), "or") if isinstance(value, tuple) else points(value)
        by_worth.setdefault(worth, []).append(name)
    told = "; ".join(f"{listed(names)} {worth}" for worth, names in by_worth.items())
    return f"Number cards count their number; {told}. Where there is a choice, it is made anew for each side."


def _split(rules: Rules, high: Side, low: Side) -> Iterator[str]:
    if rules.declares:
        yield f"Declare with no coin for {_side(low)}, one coin for {_side(high)}, and two coins for both."
        yield "If you go both, you must win both outright, with no tie, or you get nothing."
    else:
        yield "Cards speak: there is no declaring, and one player can win both halves."
        if isinstance(low, SuitCard) or getattr(low, "qualifier", None) or getattr(low, "under", None):
            yield f"If nobody qualifies for the other half, {_side(high)} takes it all."


def _takes_all(rule: TakesAll) -> str:
    if rule.exactly == NO_CARDS:
        return "A player left with no cards ends the hand at once and takes every pot that they are in."
    counts = Counter(parse_rank(rank) for rank in (rule.exactly or rule.holding or "").split())
    cards = listed(
        a_rank(RANKS[rank]) if count == 1 else f"{number(count)} {plural_rank(rank)}"
        for rank, count in counts.items()
    )
    hand = f"A hand of exactly {cards}" if rule.exactly else f"A hand with at least {cards}"
    return f"{hand} takes the whole pot; two such hands split it."
