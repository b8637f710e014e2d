"""A playtest's observations in plain words and charts."""

from collections import Counter
from collections.abc import Callable
from itertools import count
from math import ceil

from homegame.money import format_money
from homegame.simulation.findings import Bar, Chart, Finding
from homegame.simulation.observations import SECONDS_A_CARD, SECONDS_A_DECISION, Observations
from homegame.simulation.winners import Winners

_LONG_HAND_SECONDS = 10 * 60
_HEAVY_LOSS_BETS = 40
"""A loss of this many of the game's largest bets earns a warning, where bets have a limit."""
_FEWEST_TO_JUDGE_SEATS = 100
_BARS = 8


def write_findings(seen: Observations) -> tuple[Finding, ...]:
    """Every finding that applies: winning hands need a showdown, and a scoop a split pot."""
    findings = [_length(seen), _pot(seen), _loss(seen), *(_winners(side, seen) for side in seen.winners)]
    if len(seen.winners) == 2:
        findings.append(_scoops(seen))
    return (*findings, _seats(seen), _deck(seen))


def _length(seen: Observations) -> Finding:
    usual = _median(seen.seconds)
    rounds = f" and {seen.rounds.mean:.1f} betting rounds" if seen.rounds.total else ""
    text = (
        f"A hand usually takes about {_minutes(usual)}, and the longest {_minutes(max(seen.seconds))}. "
        f"On average it has {seen.decisions.mean:.0f} decisions{rounds}. The times suppose that people take "
        f"{SECONDS_A_DECISION} seconds to decide and {SECONDS_A_CARD} to deal a card."
    )
    minutes: Counter[int] = Counter()
    for seconds, hands in seen.seconds.items():
        minutes[ceil(seconds / 60)] += hands
    chart = _histogram("Hands by length", minutes, lambda top: f"{top} min")
    return Finding("length", "How long a hand takes", text, usual > _LONG_HAND_SECONDS, chart)


def _pot(seen: Observations) -> Finding:
    money = _money(seen)
    text = f"The usual pot is {money(_median(seen.pots))}. The biggest was {money(max(seen.pots))}."
    return Finding("pot", "The pot", text, chart=_histogram("Hands by size of pot", seen.pots, money))


def _loss(seen: Observations) -> Finding:
    money, stakes, worst = _money(seen), seen.rules.stakes, max(seen.losses)
    text = (
        f"Whoever loses most in a hand usually loses {money(_median(seen.losses))}. "
        f"The worst loss was {money(worst)}."
    )
    heavy = stakes.limit in ("spread", "fixed") and worst >= _HEAVY_LOSS_BETS * max(stakes.big, 1)
    if heavy:
        text += " That is a great deal at these stakes."
    return Finding(
        "loss", "What a player can lose", text, heavy, _histogram("Hands by biggest loss", seen.losses, money)
    )


def _winners(side: Winners, seen: Observations) -> Finding:
    showdowns = seen.hands - seen.endings["folded"]
    if not side.total:
        text = "Nobody won it at a showdown." if showdowns else "No hand reached a showdown."
        return Finding(side.name, side.title, text, warning=True)
    kind, share = side.commonest()
    text = f"Most often {kind}: {share:.0%} of the {side.total:,} times that it was won at a showdown."
    if len(seen.winners) == 1:
        text += f" In {seen.endings['folded'] / seen.hands:.0%} of hands everyone else folded first."
    elif side.total < showdowns:
        text += f" In {1 - side.total / showdowns:.0%} of showdowns nobody won this half on its own merits."
    return Finding(side.name, side.title, text, chart=side.chart())


def _scoops(seen: Observations) -> Finding:
    scooped, divided, folded = seen.endings["scooped"], seen.endings["divided"], seen.endings["folded"]
    text = f"In {folded / seen.hands:.0%} of hands everyone else folded."
    if scooped + divided:
        text = f"One player took the whole pot in {scooped / (scooped + divided):.0%} of showdowns. {text}"
    endings = {"pot divided": divided, "one player scooped": scooped, "everyone else folded": folded}
    chart = Chart("How hands end", "share", tuple(Bar(how, n / seen.hands) for how, n in endings.items()))
    return Finding("scoop", "How often one player scoops", text, chart=chart)


def _seats(seen: Observations) -> Finding:
    title, money, seats = "Whether a seat has an edge", _money(seen), len(seen.nets)
    if seen.hands < _FEWEST_TO_JUDGE_SEATS:
        return Finding(
            "seats", title, f"It takes at least {_FEWEST_TO_JUDGE_SEATS} hands to judge the seats."
        )
    # Looking at every seat gives luck that many chances, so the margins are widened to hold all together.
    names = [*(f"Seat {seat}" for seat in range(1, seats)), "The dealer"]
    bars = tuple(
        Bar(name, net.mean, net.margin(among=seats)) for name, net in zip(names, seen.nets, strict=True)
    )
    edges = [
        f"{bar.label} {'wins' if bar.value > 0 else 'loses'} {money(ceil(abs(bar.value)))} a hand, "
        f"give or take {money(ceil(bar.margin))}."
        for bar in bars
        if abs(bar.value) > bar.margin
    ]
    if edges:
        text = f"{' '.join(edges)} That is unlikely to be luck. Moving the deal round evens it out."
    else:
        text = (
            f"No seat won or lost more than luck would explain. An edge of less than about "
            f"{money(ceil(max(bar.margin for bar in bars)))} a hand might not show in {seen.hands:,} hands."
        )
    chart = Chart("Mean winnings a hand, from the dealer's left", "cents", bars)
    return Finding("seats", title, text, bool(edges), chart)


def _deck(seen: Observations) -> Finding:
    short = seen.hands - seen.deck[None]
    crowded = sum(trouble is not None for trouble in seen.full_table)
    troubles = {*seen.deck, *seen.full_table}
    text = (
        f"With {len(seen.nets)} players the deck {_ran_out(short, seen.hands)}. "
        f"With all {seen.rules.game.seats} seats taken and nobody folding, "
        f"it {_ran_out(crowded, len(seen.full_table))}."
    )
    if "shared" in troubles:
        text += " When it is too short for the last card, one is turned up for all to share."
    if "reshuffled" in troubles:
        text += " When it runs out, folded and discarded cards are shuffled into a new one."
    return Finding("deck", "Whether the deck runs out", text, warning=short > seen.hands / 10)


def _ran_out(times: int, hands: int) -> str:
    return f"ran out in {times:,} of {hands:,} hands" if times else "never ran out"


def _money(seen: Observations) -> Callable[[int], str]:
    return lambda cents: format_money(cents, seen.rules.currency)


def _minutes(seconds: int) -> str:
    return "a minute" if seconds < 90 else f"{round(seconds / 60)} minutes"


def _median(counts: Counter[int]) -> int:
    return _quantile(counts, 0.5)


def _quantile(counts: Counter[int], part: float) -> int:
    left = counts.total() * part
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value


def _histogram(title: str, counts: Counter[int], spell: Callable[[int], str]) -> Chart:
    """Bars of one round width that cover nearly all the values, and a last one for any beyond."""
    reach = max(_quantile(counts, 0.95), 1)
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if width * (_BARS - 1) >= reach)
    last = ceil(reach / width)
    bins: Counter[int] = Counter()
    for value, hands in counts.items():
        bins[min(max(ceil(value / width), 1), last + 1)] += hands
    bars = (
        Bar(
            f"up to {spell(n * width)}" if n <= last else f"over {spell(last * width)}",
            bins[n] / counts.total(),
        )
        for n in range(min(bins), max(bins) + 1)
    )
    return Chart(title, "share", tuple(bars))
