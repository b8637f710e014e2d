"""What a game's hands are made of, which cards are wild, and what wins."""

from collections.abc import Iterator

from homegame.cards import ACE, RANK_NAMES, RANKS, parse_card, parse_rank, plural_rank, pretty_cards
from homegame.ranking.points import format_points, names_one_card
from homegame.rules.game import NO_CARDS, Game, TakesAll, Wild
from homegame.rules.names import listed
from homegame.rules.resolved import Rules
from homegame.rules.text.words import a_rank, capital, counted, number, places, plural_ranks
from homegame.rules.ways.way import Counted, Ranked, Way, WholeHand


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
    if wild.after:
        yield "When a player pairs one of their up cards, the rank of the next card dealt up is wild."
        yield "Each such pair cancels the rank that was wild before."
    if wild.climbs_from:
        first = parse_rank(wild.climbs_from)
        yield f"Once {a_rank(wild.climbs_from)} is dealt up, {plural_rank(first)} are wild."
        if first < ACE:
            second = f"{a_rank(RANKS[first + 1])} is dealt up after that, {plural_rank(first + 1)} are"
            yield f"Once {second} wild instead; and so on, a rank at a time."
    if wild.turned:
        yield f"The {wild.turned} rank turned on the board is wild, so it may change with each card."
        yield "For that, the two is lowest and the ace highest."


def winning_lines(rules: Rules) -> Iterator[str]:
    game = rules.game
    ways = [way for way in game.pot.ways if isinstance(way, WholeHand)]
    told_apart = game.pot.split and bool(
        game.pot.first
        or any(way.called for way in game.pot.ways)
        or len({way.reach(game.board) for way in ways}) > 1
    )
    match game.pot.ways:
        case _ if rules.outline.settles:
            yield from _deal_by_deal(rules)
        case []:
            yield "Whatever is left in the pot at the end is shared equally."
        case [side]:
            yield f"{capital(side.prize())} takes the pot."
        case [high, low] if not told_apart:
            yield f"{capital(high.prize())} takes half the pot, and {low.prize()} takes the other half."
    if told_apart:
        for half in rules.halves:
            way, name = half.way, f"The {game.pot.label(half.name)} half of the pot"
            lead = "Half the pot" if way.places and way.called and not rules.declares else name
            yield f"{lead} goes to {way.prize()}: {_source(rules, way)}."
    elif ranked := [way for way in game.pot.ways if isinstance(way, Ranked)]:
        apart = ", chosen anew for high and for low" if len(ranked) > 1 else ""
        source = _source(rules, max(ranked, key=lambda way: way.size), apart)
        yield f"Your hand is {source}."
    elif ways and (ways[0].uses != "any cards" or ways[0].places):
        yield f"Your hand is {_source(rules, ways[0])}."
    if game.pot.judges(Counted):
        yield _points(game)
    yield from dict.fromkeys(sentence for way in game.pot.ways for sentence in way.explained(rules))
    if game.board and game.board.matches:
        yield "When a board card is turned, your cards of that rank are dropped face up and no longer count."
    if game.pot.split:
        yield from _split(rules, told_apart)
    yield from map(_takes_all, game.takes_all)


def _source(rules: Rules, way: Way, if_chosen: str = "") -> str:
    """What a hand is made of for one way: "the best five of your cards"."""
    board, outline = rules.game.board, rules.outline
    reach = way.reach(board)
    best = f"the best {number(way.size)} of " if isinstance(way, Ranked) else ""
    if reach.down_only:
        return f"{best if isinstance(way, Ranked) and outline.down > way.size else ''}your down cards alone"
    if board is None or not reach.shares:
        alone = ", without the board" if board and not board.matches else ""
        if isinstance(way, Ranked) and outline.most_cards == outline.least_cards <= way.size:
            return f"your {counted(outline.least_cards)}{alone}"
        return f"{best}your cards{alone}{if_chosen}"
    shared = "the board"
    if way.places:
        shared = f"the {way.called}" if way.called else f"board {places(way.places)}"
    shared = f"one line of {shared}" if board.lines else shared
    if reach.exactly:
        own, rest = number(reach.exactly), number(5 - reach.exactly)
        return f"exactly {own} of your own cards and {rest} from {shared}{if_chosen}"
    limit = f", using at most {number(reach.at_most)} of your own" if reach.at_most else ""
    return f"{best}your own cards and {shared}{limit}{if_chosen}"


def _deal_by_deal(rules: Rules) -> Iterator[str]:
    if rules.lives:
        lives = "one life" if rules.lives == 1 else f"{number(rules.lives)} lives"
        yield f"Everyone begins with {lives}, and the last one alive takes the pot."
        return
    if rules.legs:
        yield f"The first player with {counted(rules.legs, 'leg')} takes the pot."
    pot = rules.game.pot
    best = listed(way.prize() for way in pot.ways)
    yield f"Among those who show, {best} {'win half each' if pot.split else 'wins'}."


def _points(game: Game) -> str:
    values: dict[str, float | tuple[float, ...]] = {"jacks": 10, "queens": 10, "kings": 10, "aces": (1, 11)}
    for key, value in game.points.items():
        name = (
            f"the {pretty_cards([parse_card(key)])}" if names_one_card(key) else plural_rank(parse_rank(key))
        )
        values[name] = value
    by_worth: dict[str, list[str]] = {}
    for name, value in values.items():
        each = value if isinstance(value, tuple) else (value,)
        worth = listed((format_points(round(2 * points)) for points in each), "or")
        by_worth.setdefault(worth, []).append(name)
    told = "; ".join(f"{listed(names)} {worth}" for worth, names in by_worth.items())
    return f"Number cards count their number; {told}. Where there is a choice, it is made anew for each side."


def _split(rules: Rules, told_apart: bool) -> Iterator[str]:
    pot = rules.game.pot
    high, low = (
        f"the {pot.label(name)} half" if told_apart else way.prize() for name, way in pot.halves.items()
    )
    if rules.declares:
        yield f"Declare with no coin for {low}, one coin for {high}, and two coins for both."
        yield "If you go both, you must win both outright, with no tie, or you get nothing."
        return
    yield "Cards speak: there is no declaring, and one player can win both halves."
    if pot.ways[0].has_qualifier or (told_apart and pot.ways[1].has_qualifier):
        yield "If only one half has a winner, that player takes it all."
    elif pot.ways[1].has_qualifier:
        yield f"If nobody qualifies for the other half, {high} takes it all."


def _takes_all(rule: TakesAll) -> str:
    if rule.exactly == NO_CARDS:
        return "A player left with no cards ends the hand at once and takes every pot that they are in."
    cards = listed(
        a_rank(RANKS[rank]) if count == 1 else f"{number(count)} {plural_rank(rank)}"
        for rank, count in rule.ranks.items()
    )
    hand = f"A hand of exactly {cards}" if rule.exactly else f"A hand with at least {cards}"
    return f"{hand} takes the whole pot; two such hands split it."
