"""A hand from a stacked deck, told seat by seat. Players are A, B, C... from the dealer's left."""

from engine.playing import act, offered

from homegame import Deck, Hand, load_game
from homegame.bots.simple import CallPolicy
from homegame.cards import format_cards

NAMES = "ABCDEFGHIJ"


class Table:
    """Each player's cards are given in the order that he gets them; any more come from a fixed shuffle."""

    def __init__(self, game, *hands, middle="", stacks=None, house="home", **options):
        self.start = stacks or [10_000] * len(hands)
        deck = Deck.arranged(*hands, middle=middle)
        self.hand = Hand(load_game(game, house, options), self.start, deck=deck, names=NAMES[: len(hands)])

    def do(self, script):
        """Play `"A bet 50, B call, A show Ks"`, which also checks whose turn it is."""
        act(self.hand, script)
        return self

    def until(self, topic=None, round=0):
        """Everyone checks, calls and declines, up to a decision on `topic` in or after that betting round."""
        hand = self.hand
        while not hand.over and (hand.decision.topic != topic or hand.rounds < round):
            hand.answer(CallPolicy().answer(hand.decision))
        assert topic is None or not hand.over, f"nobody was asked to {topic}"
        return self

    def declare(self, *claims):
        script = ", ".join(f"{name} {claim}" for name, claim in zip(NAMES, claims, strict=False))
        return self.until("declare").do(script)

    @property
    def turn(self):
        return offered(self.hand)[0]

    @property
    def choices(self):
        """Each choice on offer, with its cost or its least and most."""
        return offered(self.hand)[1]

    @property
    def pot(self):
        return self.hand.view(None).pot

    def cards(self, name):
        """`"down / up"`, as their holder sees them."""
        seat = NAMES.index(name)
        own = self.hand.view(seat).seats[seat]
        return f"{format_cards(own.down)} / {format_cards(own.up)}".strip()

    def events(self, kind):
        return [event for event in self.hand.events if isinstance(event, kind)]

    def winners(self, pot=0):
        """Play to the end, and give each share of a pot with its winners: `{"high": "A", "low": "BC"}`."""
        shares = self.until().hand.settlement.pots[pot].shares
        return {share.reason: "".join(NAMES[seat] for seat in share.winners) for share in shares}

    def held(self, name, side="high"):
        """Play to the end, and give the name of a player's hand on one side."""
        (shown,) = [hand for hand in self.until().hand.settlement.hands if NAMES[hand.seat] == name]
        return shown.on(side) and shown.on(side).name

    def net(self):
        """Play to the end, and give what each player won or lost."""
        return [now - before for now, before in zip(self.until().hand.stacks, self.start, strict=True)]
