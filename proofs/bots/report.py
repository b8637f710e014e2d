"""The scores of many matches in Markdown: each game's, each challenger's over all games, and the suspects."""

from collections.abc import Iterator, Sequence
from math import hypot
from statistics import fmean, median

from proofs.bots.matches import Matches, Score


def pooled(scores: Sequence[Score]) -> Score:
    """The mean of scores from independent deals."""
    margin = hypot(*(score.margin for score in scores)) / len(scores)
    return Score(fmean(score.net for score in scores), margin, sum(score.deals for score in scores))


def winners(games: Sequence[Matches]) -> Iterator[tuple[Matches, str]]:
    """The challengers who are ahead beyond the margin, unless fresh deals have failed to bear it out."""
    for game in games:
        for name in game.challengers:
            again = game.afresh().score(name)
            if (again if again.deals else game.score(name)).ahead:
                yield game, name


def markdown(games: Sequence[Matches]) -> str:
    played = [(game, name) for game in games for name in game.challengers if game.score(name).deals]
    lines = [
        f"Winnings from `{games[0].table.bot}`, in big bets a hundred hands ± the 95% margin.",
        "",
        "| game | challenger | wins | deals | on fresh deals |",
        "|---|---|--:|--:|--:|",
    ]
    by_challenger: dict[tuple[str, str], list[Score]] = {}
    for game, name in played:
        score, again = game.score(name), game.afresh().score(name)
        # Swings are twenty times as large with no limit, and would drown the rest in one mean.
        limit = "pot or none" if game.rules.stakes.unbounded else "fixed or spread"
        by_challenger.setdefault((name, limit), []).append(score)
        fresh = f"{again} ({again.deals:,})" if again.deals else ""
        lines.append(f"| `{game.table.game}` | {name} | {score} | {score.deals:,} | {fresh} |")
    lines += [
        "",
        "| challenger | limit | games | mean | median | ahead | in doubt | behind | deals |",
        "|---|---|--:|--:|--:|--:|--:|--:|--:|",
    ]
    for (name, limit), scores in sorted(by_challenger.items()):
        mean, middle = pooled(scores), median(score.net for score in scores)
        ahead, behind = sum(score.ahead for score in scores), sum(score.behind for score in scores)
        counts = f"{ahead} | {len(scores) - ahead - behind} | {behind} | {mean.deals:,}"
        lines.append(f"| {name} | {limit} | {len(scores)} | {mean} | {middle:+.1f} | {counts} |")
    ahead_in = ", ".join(f"{name} in `{game.table.game}`" for game, name in winners(games))
    lines += ["", f"Ahead beyond the margin: {ahead_in or 'nobody'}."]
    if times := {each.table.game: median(ms) for each in games if (ms := each.book.times.get(each.table))}:
        slowest = max(times, key=times.__getitem__)
        lines.append(
            f"The bot's median decision took {median(times.values()):.1f} ms in the median game, "
            f"and {times[slowest]:.1f} ms in the slowest, `{slowest}`."
        )
    return "\n".join(lines)
