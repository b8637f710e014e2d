"""A few words for the felt on the rank that changes with the cards: which is wild now, and why."""

from homegame.cards import ACE, parse_rank, plural_rank, rank_with_article
from homegame.engine.wilds import Following, Middle, Wilds
from homegame.rules.game import Wild
from homegame.rules.names import listed
from homegame.rules.text.words import a_rank, capital


def wild_news(wild: Wild, wilds: Wilds, middle: Middle) -> tuple[str, str] | None:
    """What and why, as "Sevens are wild" and "as the card after a pair". None where no rank changes."""
    if wild.climbs_from:
        return _climbing(parse_rank(wild.climbs_from), middle.following.rank)
    if wild.by_up_cards:
        leaders = filter(None, (wild.follows and a_rank(wild.follows), wild.after))
        return _following(listed(leaders, "or"), middle.following)
    if not wild.turned:
        return None
    if (rank := wilds.turned(middle)) is None:
        return "", f"The {wild.turned} card turned will be wild"
    return _are_wild(rank), f"as the {wild.turned} on the board"


def _climbing(first: int, rank: int | None) -> tuple[str, str]:
    if rank is None:
        return "", f"{capital(plural_rank(first))} go wild when one is dealt up"
    return _are_wild(
        rank
    ), "to the end" if rank == ACE else f"until {rank_with_article(rank + 1)} is dealt up"


def _following(leader: str, following: Following) -> tuple[str, str]:
    if following.due:
        return "The next up card is wild", f"as it follows {leader}"
    if following.rank is None:
        return "", f"The up card after {leader} goes wild"
    return _are_wild(following.rank), f"as the card after {leader}"


def _are_wild(rank: int) -> str:
    return f"{capital(plural_rank(rank))} are wild"
