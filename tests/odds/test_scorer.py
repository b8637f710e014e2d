"""The kernels against their slow twins: the plain ranking, `Valuer` and `pots.divide`."""

from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from homegame.cards import DECK, JOKERS
from homegame.engine.pots import Contender, divide
from homegame.engine.valuer import Valuer
from homegame.engine.wilds import Following, Middle
from homegame.odds.kernels import KERNELS, kernel_for
from homegame.odds.scorer import Scorer
from homegame.odds.shares import POT, declared_shares, shares
from homegame.ranking.compiled import naturals, poker, sampler
from homegame.ranking.compiled.masks import FULL_DECK, NO_CLAIM, TAKES_ALL, mask_of, rank_mask
from homegame.ranking.compiled.sampler import count_deals, list_deals
from homegame.ranking.high import high_score
from homegame.ranking.low import low_score
from homegame.rules.catalogue import Catalogue, load_game
from homegame.rules.pack import Pack
from homegame.rules.ways.badugi import Badugi
from homegame.rules.ways.best_hand import BestHand
from homegame.rules.ways.low_hand import LowHand
from homegame.rules.ways.soko import Soko
from homegame.rules.ways.way import Half

GAMES = [game.id for game in Catalogue().games()]
LOWS = {
    "ace-to-five": poker.ACE_TO_FIVE,
    "ace-to-six": poker.ACE_TO_SIX,
    "deuce-to-seven": poker.DEUCE_TO_SEVEN,
    "reversed": poker.REVERSED,
}
CLAIMS = ("low", "high", "both")
BY_SUIT = sorted(DECK, key=lambda card: mask_of([card]))


def masks(rows):
    return np.array([[mask_of(cards) for cards in row] for row in rows], np.int64)


def compiled(hands, kind, wild=None):
    best = np.full(hands.shape, NO_CLAIM, np.int32)
    poker.best_with_a_line(hands, hands[:0] if wild is None else wild, hands * 0, kind, poker.NO_BOUND, best)
    return best[0]


@pytest.fixture(scope="module")
def every_hand():
    """In the order of `combinations(BY_SUIT, 5)`."""
    return list_deals(FULL_DECK, [0], [[0] * 5], range(count_deals(52, [[0] * 5])))


@pytest.mark.long
def test_all_five_card_highs_match_the_plain_ranking(every_hand):
    plain = np.fromiter(map(high_score, combinations(BY_SUIT, 5)), np.int32)
    assert len(plain) == 2_598_960
    assert np.array_equal(compiled(every_hand, poker.HIGH), plain)


@pytest.mark.parametrize("kind", LOWS)
def test_all_five_card_lows_match_the_plain_ranking(every_hand, kind):
    """Five cards' low rests on their ranks and whether they are suited, which their high score spells out.

    So the plain ranking is asked once for each of the 7,462 classes, and every hand is held to its class.
    """
    _, first, classes = np.unique(compiled(every_hand, poker.HIGH), return_index=True, return_inverse=True)
    examples = [[card for card in DECK if mask & mask_of([card])] for mask in every_hand[0, first].tolist()]
    plain = np.array([low_score(cards, 0, kind) for cards in examples])
    assert len(plain) == 7462
    assert np.array_equal(compiled(every_hand, LOWS[kind]), plain[classes])


@pytest.mark.parametrize("kind", ["high", *LOWS])
def test_any_number_of_cards_and_wild_cards_match_the_plain_ranking(kind):
    random, hands = Random(kind), []
    for _ in range(3000):
        ranks, suits = random.sample(range(13), random.choice([2, 3, 5, 6, 13])), random.randint(1, 4)
        deck = [card for card in DECK if card.rank in ranks and card.suit < suits]
        cards = random.sample(deck, min(len(deck), random.randint(0, 9)))
        hands.append((cards, min(len(cards), random.choice([0, 0, 0, 1, 1, 2, 3, 4, 5, 6]))))
    own, wild = masks([[cards for cards, _ in hands]]), masks([[cards[:wilds] for cards, wilds in hands]])
    plain = [high_score(c[w:], w) if kind == "high" else low_score(c[w:], w, kind) for c, w in hands]
    assert compiled(own, LOWS.get(kind, poker.HIGH), wild).tolist() == plain


@pytest.mark.parametrize(
    ("kind", "bound"), [(poker.HIGH, 2), (poker.FLUSH_FIRST, 6), (poker.ACE_TO_FIVE, poker.NO_BOUND)]
)
def test_hands_that_are_looked_up_score_as_those_that_are_worked_out(every_hand, kind, bound):
    two_suits = FULL_DECK >> 32
    cases = [(every_hand, every_hand * 0)]
    for pool, own, shared in product((FULL_DECK, two_suits), range(5), range(6)):
        rows = sampler.deal(pool, [0] * 4, [own, own, shared, shared], 5000, "looked up")
        cases.append((rows[:2], rows[2:]))
        known = rows[:2, 0].tolist()
        rows = sampler.deal(pool & ~sum(known), [*known, 0, 0], [0, 0, shared, shared + 1], 2000, "known")
        one_differs = rows[:2].copy()
        one_differs[1, 1000] = known[0]
        cases += [(rows[:2], rows[2:]), (one_differs, rows[2:3]), (rows[:2], rows[2:3] | known[0])]
    for own, lines in cases:
        found, wanted = np.full((2, *own.shape), NO_CLAIM, np.int32)
        naturals.best_poker_hand(own, own[:0], lines, kind, bound, found)
        poker.best_with_a_line(own, own[:0], lines, kind, bound, wanted)
        assert np.array_equal(found, wanted)


def narrow_hands(random, deck, count):
    """Hands and their wild cards, from the jokers and a few ranks and suits, to make rare hands common."""
    ranks = sorted({card.rank for card in deck})
    for _ in range(count):
        among, suits = {12, *random.sample(ranks, random.randint(1, len(ranks)))}, random.randint(1, 4)
        few = [card for card in deck if card.rank in among and card.suit < suits]
        cards = (*random.sample(few, min(len(few), random.randint(0, 8))), *JOKERS[: random.randint(0, 2)])
        wilds = min(len(cards), random.choice([0, 0, 0, 1, 2, 4]))
        yield cards, frozenset(random.sample(cards, wilds))


@pytest.mark.parametrize(
    ("way", "lowest"),
    [
        (BestHand(), "2"),
        (BestHand(flush_beats_full_house=True), "2"),
        (BestHand(flush_beats_full_house=True), "6"),
        (BestHand(), "3"),
        (BestHand(), "10"),
        (LowHand(kind="ace-to-five"), "2"),
        (LowHand(kind="deuce-to-seven"), "6"),
        (Soko(), "2"),
        (Badugi(), "2"),
        (Badugi(ace="high"), "2"),
    ],
    ids=str,
)
def test_each_kernel_matches_its_way_with_wild_cards_the_bug_and_a_short_deck(way, lowest):
    pack = Pack(lowest=lowest)
    half = Half("high", way.dealt_from(pack), ())
    hands = list(narrow_hands(Random(lowest), pack.cards, 1000))
    own, wild = (masks([column]) for column in zip(*hands, strict=True))
    best = np.full(own.shape, NO_CLAIM, np.int32)
    kernel_for(half)(own, wild, own * 0, best)
    assert type(way) in KERNELS
    for score, (cards, wilds) in zip(best[0].tolist(), hands, strict=True):
        assert score == half.way.score(cards, wilds, half), (cards, wilds)
        assert {*half.way.holding(score, cards, wilds, half).cards} <= {*cards}


def test_a_way_with_no_kernel_is_scored_by_its_plain_code(monkeypatch):
    monkeypatch.delitem(KERNELS, Badugi)
    rules = load_game("badugi", options={"jokers": 2, "wild": "K"})
    assert not Scorer.of(rules).compiled
    check_against_valuer(rules)


def check_against_valuer(rules):
    """Hands of every size, on whole and partly turned boards. Each hand meets several boards in a row."""
    random, valuer, outline, deals = Random(rules.game.id), Valuer.of(rules), rules.outline, []
    for _ in range(12):
        cards = random.sample(rules.deck, len(rules.deck))
        for joker in set(cards) & set(JOKERS):  # brought forward, so that they are often held or turned
            cards.insert(random.randrange(24), cards.pop(cards.index(joker)))
        hands = [
            (tuple(cards[:2]), tuple(cards[2 : outline.least_cards])),
            (tuple(cards[10 : random.randint(10, 14)]), tuple(cards[15 : random.randint(15, 19)])),
        ]
        places = outline.board or outline.shared_last_card
        spare = [card for card in cards if not any(card in down + up for down, up in hands)]
        spare = spare[: 3 * places] if rules.game.pack.jokers else spare
        for _ in range(6):
            board = tuple(card if random.random() < 0.9 else None for card in random.sample(spare, places))
            deals.append(
                (
                    hands,
                    Middle(board, Following(random.randrange(13) if rules.game.wild.by_up_cards else None)),
                )
            )

    down, up = (masks([[hands[n][facing] for hands, _ in deals] for n in (0, 1)]) for facing in (0, 1))
    board = masks([[[card] for card in middle.board] for _, middle in deals]).T
    wild = np.array([0 if m.following.rank is None else rank_mask(m.following.rank) for _, m in deals])
    scores = Scorer.of(rules).score(down, up, board, wild)
    for deal, (hands, middle) in enumerate(deals):
        for n, hand in enumerate(hands):
            if valuer.takes_all(hand[0] + hand[1], middle):
                assert scores[:, n, deal].min() >= TAKES_ALL
            else:
                plain = [valuer.score(side, *hand, middle) for side in ("high", "low")]
                assert scores[:, n, deal].tolist() == [NO_CLAIM if s is None else s for s in plain], (
                    hand,
                    middle,
                )


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_scored_as_the_engine_scores_it(game):
    check_against_valuer(load_game(game))


@pytest.mark.parametrize("game", ["omaha-8", "twin-beds", "tic-tac-holdem", "fiery-cross"])
def test_wild_cards_that_the_dealer_adds_count_on_a_board(game):
    check_against_valuer(load_game(game, options={"wild": "2 3 4 5"}))


@pytest.mark.parametrize("bug", [False, True])
@pytest.mark.parametrize(
    "game", ["omaha-8", "short-deck", "chicago", "low-hole-wild", "kings-and-little-ones"]
)
def test_jokers_that_the_dealer_adds_are_scored_as_the_engine_scores_them(game, bug):
    check_against_valuer(load_game(game, options={"jokers": 2, "bug": bug}))


def test_a_short_decks_order_holds_where_a_hand_takes_exactly_two_own_cards(invent):
    short = 'extends = "short-deck"\nboard.from_hand = 2\ndeck = { lowest = "7", jokers = 1, bug = true }'
    check_against_valuer(invent(short))


def test_an_invented_game_is_scored_as_the_engine_scores_it(invented):
    check_against_valuer(invented)


@pytest.mark.parametrize(
    ("game", "options", "ranks"),
    [
        ("stud-8", {"declare": True}, (12, 0, 1, 2, 3, 4, 11)),
        ("itzy-bitzy", {}, (12, 0, 1)),
        ("7-27", {}, (12, 3, 10, 11)),
    ],
)
def test_pots_are_shared_as_the_engine_divides_them(game, options, ranks):
    """A deck of few ranks makes ties, failed claims and holdings that take all come up often."""
    rules, random = load_game(game, options=options), Random(game)
    size = {"stud-8": 5, "itzy-bitzy": 2, "7-27": 3}[game]
    for _ in range(120):
        cards = random.sample([card for card in DECK if card.rank in ranks], 4 * size)
        hands = [tuple(cards[n::4]) for n in range(random.randint(2, 4))]
        claims = [random.randrange(3) for _ in hands]
        scores = Scorer.of(rules).score(masks([[hand] for hand in hands]))

        def paid(claims, hands=hands):
            players = [Contender(0, hand, claim=claim) for hand, claim in zip(hands, claims, strict=True)]
            return list(divide(rules, players, Middle(), POT).payouts)

        assert shares(scores)[:, 0].tolist() == paid([None] * len(hands))
        declared = declared_shares(scores, np.array(claims, np.int8)[:, None])
        for player in range(len(hands)):
            for coins, own in enumerate(CLAIMS):
                table = [own if n == player else CLAIMS[claim] for n, claim in enumerate(claims)]
                assert declared[coins, player, 0] == paid(table)[player], (hands, table)
