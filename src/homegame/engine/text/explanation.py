"""A settlement in sentences that settle the argument. The table, the referee and replays all show these."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from homegame.cards import Card, Cards, parse_cards, parse_rank, pretty_cards, rank_with_article
from homegame.engine.pots import failures
from homegame.engine.settlement import FailedClaim, SettledPot, Settlement, Share, ShownHand
from homegame.engine.text.deals import deal_story
from homegame.engine.text.voice import Line as Line
from homegame.engine.text.voice import LineKind, Voice
from homegame.engine.text.voice import PotStory as PotStory
from homegame.engine.view import View
from homegame.ranking.holding import Holding
from homegame.rules.names import listed
from homegame.rules.resolved import Rules
from homegame.rules.verbs.redeals import MOST_DEALS
from homegame.rules.ways.way import SideName

RUNS = ("First run", "Second run")
_ENDINGS = {
    "too many deals": f"That was the last of {MOST_DEALS} deals.",
    "no cover": "Fewer than two players can cover a match, so the game ends.",
}


def explain(
    settlement: Settlement, rules: Rules, names: Sequence[str], viewer: int | None = None
) -> tuple[PotStory, ...]:
    """Each pot in turn, and last any uncalled bet. The `viewer` is spoken to as "you"."""
    if settlement.misdeal:
        return (
            PotStory("Misdeal", 0, (Line("note", "Everyone has the chips that he began the hand with."),)),
        )
    teller = _Teller(settlement, rules, names, viewer)
    stories = list(_two_runs(settlement, rules, names, viewer))
    for number, pot in enumerate(() if settlement.runs else settlement.pots):
        title = _title(number, settlement)
        why = (
            [Line("note", _ENDINGS[settlement.ending])]
            if settlement.ending in _ENDINGS and not number
            else []
        )
        stories.append(PotStory(title, pot.amount, (*why, *teller.tell(pot))))
    if settlement.uncalled:
        seat, amount = settlement.uncalled
        text = f"{teller.does([seat], 'take')} back {teller.say(amount)} that nobody called."
        stories.append(PotStory("Uncalled bet", amount, (Line("note", text, (seat,)),)))
    return tuple(stories)


def _title(number: int, settlement: Settlement) -> str:
    return "The pot" if len(settlement.pots) == 1 else f"Side pot {number}" if number else "Main pot"


def _two_runs(
    settlement: Settlement, rules: Rules, names: Sequence[str], viewer: int | None
) -> Iterator[PotStory]:
    """Run by run, its half of each pot. The main pot tells of the hands that won nothing on that board."""
    for name, run in zip(RUNS, settlement.runs, strict=False):
        teller = _Teller(replace(settlement, hands=run.hands), rules, names, viewer)
        losers = tuple(teller.beaten(hand) for hand in run.hands if hand.seat not in run.winners)
        for number, (half, pot) in enumerate(zip(run.pots, settlement.pots, strict=True)):
            title = f"{name}: {_title(number, settlement).lower()}" if run.pots[1:] else name
            odd = [Line("note", "This run has the pot's odd cent.")] * (2 * half.amount > pot.amount)
            yield PotStory(title, half.amount, (*teller.tell(half), *odd), () if number else losers)


def explain_view(view: View, rules: Rules) -> tuple[PotStory, ...]:
    """As `explain`, for someone at the table, and last any rabbit."""
    stories = _explained_to(view, rules)
    if not (cards := tuple(filter(None, view.rabbit))):
        return stories
    line = Line("note", f"Would have come: {pretty_cards(cards)}.", (), cards, caption="Would have come:")
    return (*stories, PotStory("The rabbit", 0, (line,)))


def _explained_to(view: View, rules: Rules) -> tuple[PotStory, ...]:
    """The main pot also tells of the hands that won nothing.

    Why a mucked claim failed is told only to its owner, from his own cards and those that were shown.
    """
    settlement, names = view.settlement, [seat.name for seat in view.seats]
    assert settlement is not None
    stories = explain(settlement, rules, names, view.seat)
    if settlement.ending and (last_deal := deal_story(view, rules)):
        return (replace(stories[0], lines=last_deal.lines + stories[0].lines), *stories[1:])
    if settlement.runs or not settlement.hands or not settlement.pots:
        return stories
    teller, main = _Teller(settlement, rules, names, view.seat), stories[0]
    shown = list(teller.hands.values())
    told = {seat for line in main.lines if line.kind == "loss" for seat in line.seats}
    lines = [teller.beaten(h) for h in shown if not settlement.winnings[h.seat] and h.seat not in told]
    for seat, player in enumerate(view.seats):
        if seat == view.seat and (own := view.mucked):
            teller.hands[seat] = own
            failed = failures(own, shown, tuple(teller.sides))
            lines.insert(0, teller.failure(seat, failed) if failed else teller.beaten(own, "mucked"))
        elif player.mucked and player.claim == "both":
            lines.append(
                Line("note", f"{player.name} went both and mucked, and so wins neither side.", (seat,))
            )
    return (replace(main, losers=tuple(lines)), *stories[1:])


def headline(settlement: Settlement, rules: Rules, names: Sequence[str], viewer: int | None = None) -> str:
    """Who won how much, in one sentence."""
    if settlement.misdeal:
        return f"Misdeal. Every {rules.coin} goes back."
    teller = _Teller(settlement, rules, names, viewer)
    won = settlement.winnings
    winners = [seat for seat, cents in enumerate(won) if cents]
    if not winners:
        return "The pot is empty."
    if settlement.runs and len(winners) == 1:
        return f"{teller.does(winners, 'win')} both runs, and {teller.say(sum(won))}."
    if len(winners) > 3:
        return f"{len(winners)} players share {teller.say(sum(won))}."
    parts = [f"{teller.does([s], 'win', first=s == winners[0])} {teller.say(won[s])}" for s in winners]
    return f"{listed(parts)}."


class _Teller(Voice):
    def __init__(
        self, settlement: Settlement, rules: Rules, names: Sequence[str], viewer: int | None
    ) -> None:
        super().__init__(rules := rules.for_low if settlement.for_low else rules, names, viewer)
        self.hands = {hand.seat: hand for hand in settlement.hands}
        self.sides, self.split = rules.game.pot.halves, rules.game.pot.split

    def label(self, side: SideName) -> str:
        return self.rules.game.pot.label(side)

    def mention(self, side: SideName) -> str:
        return self.rules.game.pot.mention(side)

    def held(self, seat: int, side: SideName) -> Holding:
        holding = self.hands[seat].on(side)
        assert holding is not None
        return holding

    def tell(self, pot: SettledPot) -> Iterator[Line]:
        coin = self.rules.coin
        for seat in dict.fromkeys(failure.seat for failure in pot.failed):
            yield self.failure(seat, [failure for failure in pot.failed if failure.seat == seat])
        for share in pot.shares:
            if share.reason in ("high", "low"):
                yield from self.side_won(pot, share, share.reason)
            elif share.reason == "both":
                yield from self.both_won(share)
            else:
                yield self.pot_given(share)
            if len(set(share.amounts)) > 1:
                lucky = [
                    s
                    for s, cents in zip(share.winners, share.amounts, strict=True)
                    if cents > share.amounts[-1]
                ]
                goes = f"{coin} goes" if len(lucky) == 1 else f"{coin}s go"
                yield Line("note", f"The odd {goes} to {self.who(lucky)}, by seat order.", tuple(lucky))
        if len(pot.shares) == 2 and pot.amount % 2:
            yield Line("note", f"The odd {coin} goes to the {self.label('high')} half.")

    def beaten(self, hand: ShownHand, verb: str = "had") -> Line:
        """What a hand that won nothing was worth, on the sides that it played for."""
        sides = [side for side in self.sides if hand.claim in (None, side, "both")]
        held = [(side, holding) for side in sides if (holding := hand.on(side))]
        worth = [f"{each.name} for {self.mention(side)}" if self.split else each.name for side, each in held]
        who = self.who([hand.seat], first=True)
        cards = _once([card for _, holding in held for card in holding.cards])
        text = f"{who} {verb} {', and '.join(worth) or 'no hand that qualifies'}."
        return Line("note", text, (hand.seat,), cards)

    def failure(self, seat: int, failed: Sequence[FailedClaim]) -> Line:
        who, ending = self.who([seat], first=True), self.ending([seat])
        if self.hands[seat].claim != "both":
            return Line("loss", f"{who} went {self.label(failed[0].side)} but did not qualify.", (seat,))
        causes = []
        cards: Cards = ()
        for failure in failed:
            side = self.mention(failure.side)
            if failure.rival is None:
                causes.append(f"did not qualify for {side}")
                continue
            own, other = self.held(seat, failure.side), self.held(failure.rival, failure.side)
            rival = self.who([failure.rival])
            if failure.why == "tied":
                causes.append(f"tied for {side} with {rival} ({own.name})")
            else:
                causes.append(f"lost {side} to {rival} ({other.name} against {own.name})")
            cards += own.cards
        outcome = "so you lose both" if seat == self.viewer else f"and so lose{ending} both"
        return Line("loss", f"{who} went both and {listed(causes)}, {outcome}.", (seat,), _once(cards))

    def side_won(self, pot: SettledPot, share: Share, side: SideName) -> Iterator[Line]:
        winners, whole = share.winners, len(pot.shares) == 1
        if self.split and whole:
            other = self.mention("low" if side == "high" else "high")
            declared = self.hands[winners[0]].claim is not None
            cause = f"No claim to {other} stands" if declared else f"Nobody qualifies for {other}"
            yield Line("note", f"{cause}, so {self.mention(side)} takes the whole pot.")
        prize = self.say(share.amount) if whole else f"the {self.label(side)} half, {self.say(share.amount)},"
        holdings = [self.held(seat, side) for seat in winners]
        verb = "win" if len(winners) == 1 else "split"
        said = f"{self.does(winners, verb)} {prize} with {holdings[0].name}"
        spelt_out = len(winners) == 1 and len(holdings[0].cards) > 1
        yield _showing("win", said, winners, holdings, spelt_out=spelt_out)
        for seat in winners:
            yield from self.wilds(seat, side)
        yield from self.close_call(pot, winners[0], side)

    def both_won(self, share: Share) -> Iterator[Line]:
        (seat,) = share.winners
        text = f"{self.who([seat], first=True)} went both and won both outright: {self.say(share.amount)}."
        yield Line("win", text, (seat,), _once(self.held(seat, "high").cards + self.held(seat, "low").cards))
        for side in self.sides:
            held = self.held(seat, side)
            yield _showing("note", f"For {self.mention(side)}, {held.name}", (seat,), [held], spelt_out=True)
            yield from self.wilds(seat, side)

    def pot_given(self, share: Share) -> Line:
        winners, amount = share.winners, self.say(share.amount)
        if share.reason == "uncontested":
            return Line(
                "win", f"{self.does(winners, 'take')} {amount}, as the only player left in it.", winners
            )
        if share.reason == "won":
            why = ", as the last one alive" * bool(self.rules.lives)
            return Line(
                "win", f"{self.does(winners, 'split' if winners[1:] else 'take')} {amount}{why}.", winners
            )
        if share.reason == "takes all":
            held = [self.hands[seat].high or self.hands[seat].low for seat in winners]
            verb = "take" if len(winners) == 1 else "split"
            text = f"{self.does(winners, verb)} all {amount}: {self.sweeping_hands()} takes the whole pot."
            return Line("win", text, winners, _once([card for each in held if each for card in each.cards]))
        why = "No claim stands" if self.rules.declares else "Nobody qualifies"
        cause = f"{why}, so " if share.reason == "no claim" else ""
        return Line(
            "win", f"{cause}{self.does(winners, 'share', first=not cause)} {amount} equally.", winners
        )

    def sweeping_hands(self) -> str:
        rules = self.rules.game.takes_all
        ranks = [rule.exactly or rule.holding or "" for rule in rules]
        return " or ".join(f"holding {each if each.islower() else each.replace(' ', '-')}" for each in ranks)

    def wilds(self, seat: int, side: SideName) -> Iterator[Line]:
        if played := self.held(seat, side).wilds:
            parts = [f"{pretty_cards([card])} plays as {_stand_in(stands)}" for card, stands in played]
            text = f"{self.whose(seat, first=True)} wild {listed(parts)}."
            yield Line("note", text, (seat,), tuple(card for card, _ in played))

    def close_call(self, pot: SettledPot, winner: int, side: SideName) -> Iterator[Line]:
        """Why the winner beats a hand that sounds as good as his."""
        best = self.held(winner, side)
        rivals = [
            (held, hand.seat)
            for hand in self.hands.values()
            if hand.seat in pot.seats and hand.claim in (None, side)
            if (held := hand.on(side)) and held.score < best.score
        ]
        if not rivals:
            return
        second, rival = max(rivals, key=lambda each: each[0].score)
        if why := self.sides[side].close_call(best, second):
            text = why.format(who=self.who([rival], first=True), whose=self.whose(rival, first=True))
            yield Line("note", text, (winner, rival))


def _stand_in(stands_for: str) -> str:
    """`a king`, or in a flush `the K♠`."""
    if len(stands_for) == 2:
        return f"the {pretty_cards(parse_cards(stands_for))}"
    return rank_with_article(parse_rank(stands_for))


def _showing(
    kind: LineKind, said: str, seats: tuple[int, ...], holdings: Sequence[Holding], *, spelt_out: bool
) -> Line:
    cards = _once([card for held in holdings for card in held.cards])
    wilds = tuple(wild for held in holdings for wild in held.wilds)
    if spelt_out:
        return Line(kind, f"{said}: {pretty_cards(holdings[0].cards)}.", seats, cards, wilds, f"{said}.")
    return Line(kind, f"{said}.", seats, cards, wilds)


def _once(cards: Sequence[Card]) -> Cards:
    return tuple(dict.fromkeys(cards))
