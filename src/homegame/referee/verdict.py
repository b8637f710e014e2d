"""Checking that a reported hand could be a showdown of its game, and having the engine divide the pot."""

from collections.abc import Iterator, Sequence
from typing import cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from homegame.cards import Card, Cards, parse_cards_or_unknown, require_distinct
from homegame.engine.pots import Contender, divide
from homegame.engine.series import has_no_winner
from homegame.engine.settlement import Claim, Settlement
from homegame.engine.text.explanation import PotStory, explain
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Following, Middle, Slots, UnknownWild
from homegame.errors import BadInput
from homegame.money import MOST_CENTS, Cents
from homegame.referee.finished import FinishedHand, Player
from homegame.rules.names import quoted
from homegame.rules.outline import Outline
from homegame.rules.resolved import Rules


class Verdict(Struct, frozen=True):
    names: tuple[str, ...]
    settlement: Settlement
    explanation: tuple[PotStory, ...]
    notes: tuple[str, ...]
    """Sentences about anything in the report that was odd, or did not count."""

    @property
    def payouts(self) -> dict[str, Cents]:
        """For every player, an uncalled bet included."""
        return dict(zip(self.names, self.settlement.payouts, strict=True))


def settle(rules: Rules, hand: FinishedHand) -> Verdict:
    """Divide the pot under `rules`, or raise `BadInput` saying what is wrong with the report.

    Only what bears on the result must be given: not the cards of a player who folded or was left alone,
    and not a declaration in a pot that one holding takes whatever was declared.
    """
    valuer, outline = Valuer.of(rules), rules.outline
    if not valuer.sides:
        raise BadInput(f"{rules.game.name} has no showdown to settle")
    if outline.settles:
        raise BadInput(f"{rules.game.name} is settled deal by deal, and has no one showdown to settle")
    names = _names(rules, hand.players)
    _check_money("the dead money", hand.dead)
    players = [_contender(rules, player) for player in hand.players]
    live = [seat for seat, player in enumerate(players) if not player.folded]
    if not live:
        raise BadInput("every player has folded, but somebody must be left to take the pot")
    contested = len(live) > 1
    board = _cards("the board", hand.board, known=contested)
    require_distinct(
        [*(card for player in players for card in player.down + player.up), *filter(None, board)], rules.deck
    )

    _check_board(rules, outline, len(board), complete=contested and not outline.may_end_early)
    shared = len(board) if not outline.board else 0
    for seat in live:
        _check_count(rules, outline, hand.players[seat], shared, complete=contested)

    told = following(rules, hand, outline.up)
    middle = Middle(board, told or Following())
    folding = outline.folding if outline.folds_by_last_up_cards else ()
    ousted = valuer.ousted({seat: players[seat].up for seat in live}, middle, folding)
    players = [replace(each, folded=True) if seat in ousted else each for seat, each in enumerate(players)]
    settlement = divide(rules, players, middle, hand.dead)
    if contested and not told:
        for other in _other_outcomes(valuer, players, board):
            if divide(rules, players, other, hand.dead).payouts != settlement.payouts:
                raise UnknownWild(rules)
    if rules.declares:
        _check_declarations(rules, names, players, settlement)
    if has_no_winner(settlement, rules):
        raise BadInput(
            f"these hands leave {rules.game.name} with no winner: the pot stays, and you deal again"
        )
    notes = [*_notes(rules, outline, hand, shared)] if contested else []
    notes += (f"{names[seat]} shows the rank that folds, and so is out." for seat in ousted)
    if contested and not told:
        notes.append("The cards given cannot tell which rank is wild, but no rank would change the payouts.")
    return Verdict(names, settlement, explain(settlement, rules, names), tuple(notes))


def _other_outcomes(valuer: Valuer, players: Sequence[Contender], board: Slots) -> Iterator[Middle]:
    """One wild rank for each new order in which the live hands could stand. No other can change a payout."""
    live = [player for player in players if not player.folded]

    def order(middle: Middle) -> tuple[int | None, ...]:
        places: list[int | None] = []
        for side in valuer.sides:
            scores = [valuer.score(side, player.down, player.up, middle) for player in live]
            claims = sorted(score for score in scores if score is not None)
            places += (None if score is None else claims.index(score) for score in scores)
        return tuple(places)

    cards = [*board, *(card for player in live for card in player.down + player.up)]
    seen = {order(Middle(tuple(board)))}
    for rank in sorted({card.rank for card in cards if card and not card.is_joker}):
        if (standing := order(middle := Middle(tuple(board), Following(rank)))) not in seen:
            seen.add(standing)
            yield middle


def _names(rules: Rules, players: Sequence[Player]) -> tuple[str, ...]:
    if not 2 <= len(players) <= rules.game.seats:
        raise BadInput(f"{rules.game.name} is for 2 to {rules.game.seats} players, not {len(players)}")
    names = tuple(player.name for player in players)
    for name in names:
        if not name.strip():
            raise BadInput("every player needs a name")
        if names.count(name) > 1:
            raise BadInput(f"two players are called {quoted(name)}")
    return names


def _check_money(what: str, cents: Cents) -> None:
    if not 0 <= cents <= MOST_CENTS:
        raise BadInput(f"{what} must be from 0 to {MOST_CENTS} cents")


def _cards(whose: str, text: str, known: bool = False) -> tuple[Card | None, ...]:
    try:
        cards = parse_cards_or_unknown(text)
    except BadInput as error:
        raise BadInput(f"{whose}: {error}") from None
    if known and None in cards:
        raise BadInput(f"{whose}: every card must be known at a showdown, so ?? will not do")
    return cards


def _known(whose: str, text: str) -> Cards:
    return tuple(filter(None, _cards(whose, text)))


def _contender(rules: Rules, player: Player) -> Contender:
    _check_money(f"what {player.name} paid", player.paid)
    word = (player.declare or "").strip().lower()
    if word and word not in get_args(Claim):
        raise BadInput(f"{player.name} must declare high, low or both, not {quoted(word)}")
    claim = cast(Claim, word) if word and rules.declares else None
    down, up = _known(player.name, player.down), _known(player.name, player.up)
    return Contender(player.paid, down, up, player.folded, claim)


def is_over(rules: Rules, hand: FinishedHand) -> bool:
    """Whether nothing that could change the result is still to come: no card, and no declaration."""
    live = [player for player in hand.players if not player.folded]
    if len(live) < 2:
        return True
    outline, board = rules.outline, parse_cards_or_unknown(hand.board)
    held = [_known(player.name, f"{player.down} {player.up}") for player in live]
    if any(len(cards) + (0 if outline.board else len(board)) < outline.least_cards for cards in held):
        return False
    takes_all = any(Valuer.of(rules).takes_all(cards, Middle(board)) for cards in held)
    if None in board or len(board) < outline.board:
        return takes_all and outline.may_end_early
    return takes_all or not rules.declares or all(player.declare for player in live)


def following(rules: Rules, hand: FinishedHand, dealt_up: int) -> Following | None:
    """What has gone wild, once each live player has this many up cards; None if the report cannot tell."""
    wilds = Valuer.of(rules).wilds
    ups = [_cards(player.name, player.up) for player in hand.players]
    if hand.wild is not None:
        return wilds.named(hand.wild, _cards("the board", hand.board), ups)
    least = [min(dealt_up, 1) if player.folded else dealt_up for player in hand.players]
    return wilds.told_by([up + (None,) * (count - len(up)) for up, count in zip(ups, least, strict=True)])


def _check_board(rules: Rules, outline: Outline, count: int, complete: bool) -> None:
    game = rules.game.name
    if outline.board:
        if count > outline.board or (complete and count < outline.board):
            raise BadInput(f"the board in {game} has {_count_cards(outline.board)}, not {count}")
    elif count > outline.shared_last_card:
        but = ", but for one shared last card" if outline.shared_last_card else ""
        raise BadInput(f"{game} has no board{but}")


def _check_count(rules: Rules, outline: Outline, player: Player, shared: int, complete: bool) -> None:
    count = sum(len(_cards(player.name, text, known=complete)) for text in (player.down, player.up))
    least, most = (
        max(outline.least_cards - shared - 3 * len(outline.dropping), 1),  # dropped cards may be left out
        outline.most_cards - shared + (0 if complete else outline.thrown),
    )
    if count > most or (complete and count < least):
        wanted = f"{least}" if least == most else f"at least {least}" if count < least else f"at most {most}"
        beside = " beside the shared one" if shared else ""
        raise BadInput(
            f"{player.name} has {_count_cards(count)}, but a hand of {rules.game.name} has {wanted}{beside}"
        )


def _check_declarations(
    rules: Rules, names: Sequence[str], players: Sequence[Contender], settlement: Settlement
) -> None:
    for pot in settlement.pots:
        if pot.shares[0].reason not in ("uncontested", "takes all"):
            for seat in pot.seats:
                if players[seat].claim is None:
                    raise BadInput(f"{names[seat]} must declare high, low or both in {rules.game.name}")


def _notes(rules: Rules, outline: Outline, hand: FinishedHand, shared: int) -> Iterator[str]:
    game = rules.game.name
    live = [player for player in hand.players if not player.folded]
    if not rules.declares and any(player.declare for player in live):
        yield f"Cards speak in {game}, so the declarations did not count."
    if outline.facing_matters:
        usual = outline.down - shared
        for player in live:
            if (down := len(_cards(player.name, player.down))) != usual:
                yield (
                    f"{player.name} has {_count_cards(down)} down where {game} deals {usual}, "
                    "and it matters here which are down."
                )


def _count_cards(count: int) -> str:
    return f"{count} card{'' if count == 1 else 's'}"
