"""What must hold in every hand of every game. The common test and the million-hand proof both use these."""

import re
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from homegame import Answer, Card, Decision, Deck, Hand, IllegalAnswer, Rules, parse_cards, wire
from homegame.cards import Cards, parse_rank
from homegame.engine import events as e
from homegame.engine.state import State
from homegame.engine.text.explanation import explain_view
from homegame.engine.valuer import Valuer
from homegame.engine.watcher import Watcher
from homegame.rules.verbs.contests import Settle
from homegame.rules.verbs.swaps import Swap

MOST_DECISIONS = 20_000
"""A hand that asks more than this has stalled."""


def any_answer(decision: Decision, rng: Random, folding: float = 1) -> Answer:
    """A random legal answer. A low `folding` keeps players in, so that decks run out and hands are shown."""
    if decision.topic == "twice" and not folding:
        return decision.choose("agree")
    choice = rng.choice(decision.choices)
    while choice.id == "fold" and rng.random() >= folding:
        choice = rng.choice(decision.choices)
    amounts, pick = choice.amount, choice.cards
    return decision.choose(
        choice.id,
        amounts.nth(rng.randrange(len(amounts))) if amounts else None,
        rng.sample(pick.among, rng.randint(pick.least, pick.most)) if pick else (),
    )


def play(hand: Hand, rng: Random, folding: float, *, check_each_turn: bool = False) -> None:
    """Play to the end at random, and check that no cent or card is made or lost."""
    state = hand._state
    money = sum(state.stacks) + state.pot
    for _ in range(MOST_DECISIONS):
        if check_each_turn or hand.over:
            assert sum(state.stacks) + state.pot == money, "cents were made or lost"
            assert min(*state.stacks, *state.staked, state.dead) >= 0, "somebody owes chips"
            assert sorted(_all_cards(state)) == list(hand.rules.deck), "cards were made or lost"
        if hand.over:
            assert state.pot == 0, "money was left in the pot"
            return
        if check_each_turn:
            _check_view(hand, hand.decisions[0].seat)
        hand.answer(any_answer(rng.choice(hand.decisions), rng, folding))
    raise AssertionError("the hand does not end")


def check_everything(rules: Rules, stacks: Sequence[int], seed: str, folding: float) -> Hand:
    """Play one random hand, and put it through every check."""
    rng = Random(seed)
    hand = Hand(rules, stacks, seed=seed)
    play(hand, rng, folding, check_each_turn=True)
    for seat in (None, *range(len(stacks))):
        _check_view(hand, seat)
    _check_words(hand)
    _check_rebuilding(hand)
    _check_copying(hand, rng)
    check = _check_secrecy_of_a_deal if _is_dealt_again(hand) else _check_secrecy
    check(hand, rng.choice([None, *range(len(stacks))]), rng)
    if hand.has_rabbit:
        _check_rabbit(hand.copy())
    return hand


def _all_cards(state: State) -> list[Card]:
    held = [card for cards in (*state.down, *state.forehead, *state.unseen, *state.up) for card in cards]
    second = state.second_run.board if state.second_run else ()
    middle = {*state.laid, *filter(None, (*state.middle.board, *second, state.offer))}
    return [*state.stock, *state.muck, *state.row, *held, *middle]


def _answers(hand: Hand) -> list[Answer]:
    return [event.answer for event in hand.events if isinstance(event, e.Answered)]


def _restart(hand: Hand, deck: Deck | None = None) -> Hand:
    started = hand.events[1]
    assert isinstance(started, e.Started)
    return Hand(hand.rules, started.stacks, deck=deck or hand._state.deck)


def _check_view(hand: Hand, seat: int | None) -> None:
    """A view, which is made from events alone, agrees with the hand itself."""
    state, view = hand._state, hand.view(seat)
    assert (view.pot, view.board) == (state.pot, state.middle.board)
    assert hand.over or tuple(ware.card for ware in view.row) == state.row
    assert view.decision == next((d for d in hand.decisions if d.seat == seat), None)
    for index, seen in enumerate(view.seats):
        assert (seen.stack, seen.folded) == (state.stacks[index], index not in state.live + state.benched)
        if not seen.mucked:
            worn = dict(state.doffed).get(index, ()) if state.foreheads_shown else ()
            assert (seen.up, len(seen.down)) == (state.up[index], len(state.hidden(index) + worn))
            assert index != seat or seen.down[: len(state.down[index])] == state.down[index]
            assert set(seen.down) <= {None, *state.hidden(index), *worn}
        assert seen.spent == (index in state.spent)
    if view.series:
        assert (view.series.deal, view.series.lives, view.series.legs) == (
            state.deal,
            state.lives,
            state.legs,
        )
    mucked = [state.down[index] + state.up[index] for index, seen in enumerate(view.seats) if seen.mucked]
    assert set(view.gone) <= set(state.muck).union(*mucked)


def _check_words(hand: Hand) -> None:
    watcher = Watcher(hand.rules, 0)
    for event in hand.events[:-1]:
        watcher.see(event)
    assert hand.settlement is not None
    if not any(seat.mucked for seat in watcher.view().seats):
        paid = [(pot.amount, pot.seats) for pot in hand.settlement.pots if len(hand.settlement.pots) > 1]
        assert [(pot.amount, pot.seats) for pot in watcher.view().pots] == paid, "other pots were shown"
    watcher.see(hand.events[-1])
    stories = explain_view(watcher.view(), hand.rules)
    assert sum(story.amount for story in stories) == sum(hand.settlement.payouts)
    sentences = [
        watcher.status(),
        *watcher.lines,
        *(line.text for story in stories for line in story.lines + story.losers),
    ]
    assert all(sentence.endswith((".", "!")) and "None" not in sentence for sentence in sentences)


def _check_rebuilding(hand: Hand) -> None:
    """The stored form of the rules and events gives the same hand."""
    rules = wire.decode(wire.encode(hand.rules), Rules)
    events = wire.decode(wire.encode(hand.events), list[e.Event])
    assert Hand.from_events(rules, events).events == hand.events


def _check_rabbit(hand: Hand) -> None:
    """It comes from cards that nobody has held, and leaves all else as it was."""
    before = hand.view(None)
    hand.hunt()
    after = hand.view(None)
    assert replace(after, rabbit=()) == before
    assert set(after.rabbit) <= {None, *hand._state.stock, *hand._state.laid}
    _check_rebuilding(hand)


def _check_copying(hand: Hand, rng: Random) -> None:
    """A copy plays on identically, whatever has become of the original and of other copies."""
    answers = _answers(hand)
    cut = rng.randint(0, len(answers))
    original = _restart(hand)
    for answer in answers[:cut]:
        original.answer(answer)
    twin = original.copy()
    play(original.copy(), rng, 0.5)
    play(original, rng, 0.5)
    for answer in answers[cut:]:
        twin.answer(answer)
    assert twin.events == hand.events


def _check_secrecy(hand: Hand, seat: int | None, rng: Random) -> None:
    """Changing the cards that a seat cannot know changes no byte that it is sent, midway or at the end."""
    every = _answers(hand)
    for answers in (every[: rng.randint(0, len(every))], every):
        real = _restart(hand)
        secret = _play_and_find_secrets(real, answers, seat)
        sent = _sent_to(real, seat)
        mucked = {x.seat for x in real.events if isinstance(x, e.Mucked)}
        assert not secret & _cards_in(sent)
        if mucked or any(decision.topic == "muck" for decision in real.decisions):
            # That a hand is beaten is rightly known, so these cards are hidden but cannot be changed at will.
            secret -= {card for index in real._state.live for card in real._state.hidden(index)}
        # A card that its holder has offered to turn up must stay one that he may turn up.
        secret -= {card for answer in answers if answer.choice == "show" for card in answer.cards}
        if real._state.valuer.drops:  # everyone knows that nobody has kept a card of a turned rank
            secret = set(real._state.valuer.counted(tuple(secret), real._state.middle))
        swap = dict(zip(sorted(secret), rng.sample(sorted(secret), len(secret)), strict=True))
        deck = hand._state.deck
        other = _restart(
            hand, replace(deck, top=tuple(swap.get(card, card) for card in deck.order(hand.rules.deck)))
        )
        try:
            for answer in answers:
                other.answer(replace(answer, cards=tuple(swap.get(card, card) for card in answer.cards)))
        except IllegalAnswer:
            assert [d.topic for d in other.decisions] == ["open"], "only opening may depend on a hidden card"
        else:
            assert _sent_to(other, seat) == sent, "a hidden card shows through"


class _SwappedDeck(Deck, frozen=True):
    """A deck in which some cards have changed places in one shuffle."""

    number: int = 0
    swap: tuple[tuple[Card, Card], ...] = ()

    def shuffle(self, cards: Sequence[Card], number: int) -> list[Card]:
        swap = dict(self.swap) if number == self.number else {}
        return [swap.get(card, card) for card in super().shuffle(cards, number)]


def _is_dealt_again(hand: Hand) -> bool:
    return hand.rules.outline.deals_again or any(isinstance(event, e.Redealt) for event in hand.events)


def _check_secrecy_of_a_deal(hand: Hand, seat: int | None, rng: Random) -> None:
    """In one deal of many, changing the cards that a seat has not seen changes no byte that it is sent."""
    every = _answers(hand)
    real = _restart(hand)
    for answer in (answers := every[: rng.randint(0, len(every))]):
        real.answer(answer)
    events = real.events
    starts = [0, *(index for index, event in enumerate(events) if isinstance(event, e.Redealt))]
    start = rng.choice(starts[-2:])
    deal = events[start : next((later for later in starts if later > start), None)]
    _check_who_is_shown(hand.rules, deal)
    secret = _unseen_in(deal, hand.rules, seat)
    swap = dict(zip(secret, rng.sample(secret, len(secret)), strict=True))
    shuffles = sum(isinstance(event, e.Redealt | e.Reshuffled) for event in events[: start + 1])
    other = _restart(hand, _SwappedDeck(hand._state.deck.key, number=shuffles, swap=tuple(swap.items())))
    try:
        for answer in answers:
            moved = swap if e.Answered(answer.seat, answer) in deal else {}
            other.answer(replace(answer, cards=tuple(moved.get(card, card) for card in answer.cards)))
    except IllegalAnswer:
        assert [d.topic for d in other.decisions] == ["open"], "only opening may depend on a hidden card"
    else:
        assert _sent_to(other, seat) == _sent_to(real, seat), "a hidden card shows through"


def _unseen_in(deal: Sequence[e.Event], rules: Rules, seat: int | None) -> list[Card]:
    """The cards that can change at will. Who won, dropped nothing or stopped no swap is rightly known."""
    judged = any(isinstance(event, e.Awaited) and event.topic == "muck" for event in deal)
    fixed = [
        event
        for event in deal
        if event.reaches(seat) or isinstance(event, e.Revealed) or (judged and isinstance(event, e.Looked))
    ]
    named = _cards_in(wire.encode(fixed))
    stoppers = {
        parse_rank(step.stopped_by) for step in rules.plan if isinstance(step, Swap) and step.stopped_by
    }
    turned = (pair for x in deal if isinstance(x, e.Turned) for pair in zip(x.places, x.cards, strict=True))
    dropped = {card.rank for place, card in turned if place in Valuer.of(rules).drops}
    return [card for card in rules.deck if card not in named and card.rank not in stoppers | dropped]


def _check_who_is_shown(rules: Rules, deal: Sequence[e.Event]) -> None:
    """Hands that are shown only to those who are in reach nobody else."""
    step, inside = None, None
    for event in deal:
        if isinstance(event, e.Reached):
            step = rules.plan[event.step]
        elif isinstance(event, e.WentIn):
            inside = event.seats
        elif isinstance(event, e.Revealed | e.Compared) and isinstance(step, Settle) and inside:
            assert step.shown == "to everyone" or len(inside) == 1 or event.to in inside


def _cards_in(sent: bytes) -> set[Card]:
    return set(parse_cards(" ".join(re.findall(r'"([2-9TJQKA][cdhs]|J[kr])"', _faces(sent)))))


def _sent_to(hand: Hand, seat: int | None) -> bytes:
    return wire.encode([hand.events_for(seat), hand.view(seat)])


def _faces(sent: bytes) -> str:
    """What was sent, without the cards that wild cards stand for, which nobody holds."""
    return re.sub(r'"wilds":\[\[.*?\]\]', "", sent.decode())


def _play_and_find_secrets(hand: Hand, answers: Sequence[Answer], seat: int | None) -> set[Card]:
    """The cards that the seat has never been able to see, found from where they lay and not from events."""
    state = hand._state
    secret: set[Card] = set(hand.rules.deck)
    out_of_sight: set[Card] = set()
    for answer in (None, *answers):
        shuffles = 0 if answer is None else state.shuffles
        if answer is not None:
            hand.answer(answer)
        shown = {x.seat for x in state.events if isinstance(x, e.Revealed)}
        hidden = {
            card for index in state.live if index not in shown for card in _kept_from(seat, state, index)
        }
        hidden |= set(state.laid) - set(state.middle.board)
        # A card that went straight from the deck to the muck may have been face up on its way.
        out_of_sight = hidden | (set(state.muck) & out_of_sight)
        # And so may any card that has been through a reshuffle.
        secret &= out_of_sight | set(state.stock) if state.shuffles == shuffles else hidden
    if state.foreheads_shown:
        secret -= {card for _, cards in state.doffed for card in cards}
    # After an all-in, a card can be turned up for its rank and thrown in with no answer in between.
    dropping = state.middle.ranks_at(hand.rules.outline.dropping)
    secret -= {x.card for x in state.events if isinstance(x, e.TurnedUp) and x.card.rank in dropping}
    return secret - {event.card for event in state.events if isinstance(event, e.Flashed)}


def _kept_from(seat: int | None, state: State, holder: int) -> Cards:
    """Those of a player's cards that a seat, or with None the TV, may not look at."""
    on_show = state.foreheads_shown or seat not in (None, holder)
    return (
        (() if seat == holder else state.down[holder])
        + (() if on_show else state.forehead[holder])
        + state.unseen[holder]
    )
