"""Checking a game against its deck: it may name no card that is not there, and must know what a joker is."""

from collections.abc import Iterator

from homegame.cards import RANKS, parse_card, parse_rank, plural_rank
from homegame.ranking.points import names_one_card
from homegame.rules.game import Game
from homegame.rules.problems import Fault, KeyPath, keyed


def deck_faults(game: Game) -> Iterator[Fault]:
    """Every rank and card in the game must be readable."""
    pack = game.pack
    if pack.jokers and not game.takes_jokers:
        cause = "a joker is wild in poker hands and counts no points, so this game cannot have one"
        yield Fault(("deck", "jokers"), cause)
    if pack.bug and not pack.jokers:
        yield keyed(("deck", "bug"), "{bug} does nothing without a joker", "add deck.jokers = 1")
    for path, name in _named(game):
        card = parse_card(name) if names_one_card(name) else None
        if card and card.is_joker:
            yield Fault(path, "a joker cannot be named here", "it is wild wherever deck.jokers adds one")
        elif (rank := card.rank if card else parse_rank(name)) not in pack.ranks:
            yield Fault(path, f"this deck runs from {pack.lowest} to ace, and has no {plural_rank(rank)}")


def _named(game: Game) -> Iterator[tuple[KeyPath, str]]:
    """The ranks and single cards that the game waits for."""
    for key in ("ranks", "cards", "hole_except"):
        yield from ((("wild", key, index), name) for index, name in enumerate(getattr(game.wild, key)))
    yield from (
        (("wild", key), rank) for key in ("follows", "climbs_from") if (rank := getattr(game.wild, key))
    )
    yield from ((("points", name), name) for name in game.points)
    for index, special in enumerate(game.specials):
        if special.rank:
            yield ("specials", index, "rank"), special.rank
        if special.card:
            yield ("specials", index, "card"), special.card
    for path, step in game.located:
        yield from (((*path, key), rank) for key in step.rank_keys if (rank := getattr(step, key)))
    for index, rule in enumerate(game.takes_all):
        yield from ((("takes_all", index), RANKS[rank]) for rank in rule.ranks)
