"""Writes the golden playthroughs: two seeded hands of a game, told in full.

`python -m tests.released.playthrough GAME...` writes those of new games. A change to one that exists is a
change to how the game is dealt, played or told, so read the difference before you keep it.
"""

import sys
from pathlib import Path
from random import Random

from homegame import Hand, explain, format_cards, load_game
from homegame.engine.watcher import Watcher
from proofs.invariants import any_answer

FOLDER = Path(__file__).with_name("playthroughs")
NAMES = ("Ann", "Bob", "Cy", "Di")
TABLES = {
    "Deep stacks, and nobody folds": ((50_000,) * 3, 0),
    "Short stacks": ((90, 400, 35, 220), 0.15),
}


def playthrough(game):
    rules = load_game(game)
    lines = [rules.game.name]
    for title, (stacks, folding) in TABLES.items():
        seed = f"{game} {len(stacks)}"
        hand = Hand(rules, stacks, seed=seed, names=NAMES[: len(stacks)])
        lines += ["", f"== {title}: {stacks}, seed {seed!r}", *_played(hand, Random(seed), folding)]
    return "\n".join(lines) + "\n"


def _played(hand, rng, folding):
    table, told = Watcher(hand.rules, None), 0
    seen = 0
    while True:
        for event in hand.events[seen:]:
            table.see(event)
        yield from table.lines[told:]
        seen, told = len(hand.events), len(table.lines)
        if hand.over:
            break
        decision = hand.decision
        answer = any_answer(decision, rng, folding)
        yield f"    {_holding(hand.view(decision.seat))} | {decision.prompt}"
        given = " ".join(filter(None, [answer.choice, str(answer.amount or ""), format_cards(answer.cards)]))
        yield f"        {', '.join(map(_offered, decision.choices))} -> {given}"
        hand.answer(answer)
    for story in explain(hand.settlement, hand.rules, NAMES):
        yield f"{story.title}, {story.amount}:"
        yield from (f"    {line.text}" for line in story.lines)
    yield f"Stacks: {hand.stacks}"


def _holding(view):
    me = view.seats[view.seat]
    cards = " / ".join(filter(None, map(format_cards, (me.down, me.up))))
    wild = [f"wild {format_cards(me.wild)}"] if me.wild else []
    return f"{me.name} [{cards}] {'; '.join([*(side.name for side in (view.high, view.low) if side), *wild])}"


def _offered(choice):
    amount, pick = choice.amount, choice.cards
    parts = (
        choice.id,
        choice.cost and f"for {choice.cost}",
        amount and f"{amount.least}..{amount.most} by {amount.step}",
        pick and f"({pick.least}..{pick.most} cards)",
    )
    return " ".join(filter(None, parts))


if __name__ == "__main__":
    for game in sys.argv[1:]:
        (FOLDER / f"{game}.txt").write_text(playthrough(game), encoding="utf-8", newline="\n")
