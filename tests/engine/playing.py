"""Short ways to set up and play a hand in a test."""

from msgspec.structs import replace

from homegame import Deck, Hand, load_game


def deal(game, stacks, *hands, middle="", house="home", **stakes):
    rules = load_game(game, house)
    rules = replace(rules, stakes=replace(rules.stakes, **stakes))
    return Hand(rules, stacks, deck=Deck.arranged(*hands, middle=middle), names="ABCDEFGHIJ"[: len(stacks)])


def act(hand, script):
    """Play `"A bet 50, B call"`. Naming the player also checks whose turn it is."""
    for move in script.split(","):
        name, choice, *rest = move.split()
        (decision,) = [d for d in hand.decisions if d.seat == ord(name) - ord("A")]
        amount = int(rest.pop()) if rest and rest[-1].isdigit() else None
        hand.answer(decision.choose(choice, amount, " ".join(rest)))
    return hand


def offered(hand):
    """Whose turn it is, and each choice with its cost or its least and most."""
    decision = hand.decision
    choices = {c.id: (c.amount.least, c.amount.most) if c.amount else c.cost for c in decision.choices}
    return chr(ord("A") + decision.seat), choices


def check_until(hand, topic=None):
    while not hand.over and hand.decision.topic != topic:
        decision = hand.decision
        hand.answer(decision.choose("call") if decision.find("call") else decision.harmless())
    return hand
