"""Ranges: how they are read, and their odds against every deal played out by the plain ranking."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pokerkit
import pytest

from homegame.cards import parse_cards
from homegame.errors import BadInput
from homegame.odds import holdings
from homegame.odds.equity import odds
from homegame.odds.holdings import Holdings
from homegame.odds.ranges import parse_range, takes_ranges
from homegame.ranking.compiled.masks import mask_of
from homegame.ranking.high import high_score
from homegame.rules.catalogue import Catalogue, load_game

HOLDEM = load_game("holdem")


def read(text):
    return parse_range(text, HOLDEM)


def apart(ranges, known=()):
    for hands in product(*ranges):
        cards = [*known, *(card for hand in hands for card in hand)]
        if len(set(cards)) == len(cards):
            yield hands


def by_brute_force(texts, board, dead):
    board, dead = parse_cards(board), parse_cards(dead)
    shares, deals = [Fraction()] * len(texts), 0
    for hands in apart(map(read, texts), board + dead):
        left = set(HOLDEM.deck).difference(board, dead, *hands)
        for rest in combinations(left, 5 - len(board)):
            scores = [high_score(hand + board + rest) for hand in hands]
            each = Fraction(1, scores.count(max(scores)))
            shares = [share + each * (s == max(scores)) for share, s in zip(shares, scores, strict=True)]
            deals += 1
    return [float(share / deals) for share in shares], deals


@pytest.mark.parametrize(
    "text",
    ["QQ+", "AKs", "AKo", "AK", "22-99", "99-22", "ATo+", "K9+", "76s+", "65s-T9s", "AhKd", "JJ+,AQs+,AK"],
)
def test_a_range_holds_the_hands_that_pokerkit_reads_in_it(text):
    theirs = {frozenset(parse_cards("".join(map(repr, hand)))) for hand in pokerkit.parse_range(text)}
    assert Counter(map(frozenset, read(text))) == Counter(theirs)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("qq+ aks", "QQ+,AKs"),
        ("1010+; A10s", "TT+,ATs"),
        ("22 \u2013 44, QQ +,", "22,33,44,QQ+"),
        ("KAs", "AKs"),
        ("A5s-A2s", "A2s,A3s,A4s,A5s"),
        ("A♠ K♠, Qh Qd", "AsKs,QhQd"),
        ("AA,AA,AsAh", "AA"),
        ("JKs", "KJs"),
    ],
)
def test_a_range_is_read_as_people_type_it(typed, meant):
    one, other = (odds(HOLDEM, [text], trials=50, seed=1) for text in (typed, meant))
    assert (read(typed), one) == (read(meant), other)


@pytest.mark.parametrize(
    ("texts", "board", "dead"),
    [
        (["QQ+,AKs", "88-99,AQo"], "Ah 9s 7s 2d", "Kd"),
        (["AA,KK", "AK", "AQs,KK"], "Qs Js 4d 4c Th", ""),
        (["7s 6s", "AA,77"], "As 8s 7d", ""),
        (["AsAh,KsKh", "AsKd,QsQh", "Jc Jd"], "2c 3d 8h 9s", "Jh"),
    ],
)
def test_exact_and_sampled_odds_match_every_deal_played_out(texts, board, dead):
    shares, deals = by_brute_force(texts, board, dead)
    exact = odds(HOLDEM, texts, board=board, dead=dead)
    assert (exact.exact, exact.trials) == (True, deals)
    assert [hand.share.value for hand in exact.hands] == pytest.approx(shares, abs=1e-12)
    sampled = odds(HOLDEM, texts, board=board, dead=dead, trials=100_000, seed=1)
    for hand, share in zip(sampled.hands, shares, strict=True):
        assert hand.share.value == pytest.approx(share, abs=2 * hand.share.margin)


@pytest.mark.parametrize("pairings", [12, 150, 10_000])
def test_every_way_to_deal_the_ranges_is_equally_likely_however_many_are_numbered(monkeypatch, pairings):
    monkeypatch.setattr(holdings, "_MOST_PAIRINGS", pairings)
    ranges = [read(text) for text in ("AA,KK", "AKs,AsQs", "AsAh,AsKd,KsKh,KsQs,QsQh,2c2d")]
    every = {tuple(map(mask_of, hands)) for hands in apart(ranges)}
    seen = Counter(map(tuple, Holdings(ranges).sample(400 * len(every), "even").T.tolist()))
    assert set(seen) == every
    assert sum((count - 400) ** 2 / 400 for count in seen.values()) < 1.4 * len(every)


def test_ten_narrow_ranges_that_use_up_their_cards_are_counted_and_dealt():
    tight = Holdings([read("TT+")] * 10)
    assert tight.ways == 3_628_800 // 2**5 * 6**5
    assert set(np.bitwise_count(np.bitwise_or.reduce(tight.sample(100, "tight")))) == {20}


def test_a_range_of_every_hand_is_an_unknown_hand():
    every = "22+," + ",".join(f"{rank}2+" for rank in "3456789TJQKA")
    ranged, unknown = (odds(HOLDEM, ["As Ks", hand], board="2s 7s Jd 3c") for hand in (every, "?? ??"))
    assert (ranged.hands, ranged.trials) == (unknown.hands, unknown.trials)
    assert ranged.notes == ("Hands in each range, without those that need a known card: 1,035.",)


def test_equal_ranges_get_equal_shares_and_a_seed_gives_one_result_on_any_threads():
    hands = ["22+,A2s+,KTs+,ATo+"] * 5
    one, two = (odds(HOLDEM, hands, seats=6, trials=15_000, seed=2, threads=n) for n in (1, 2))
    shares = [hand.share.value for hand in one.hands[:5]]
    assert one == two
    assert max(shares) - min(shares) < 3 * one.hands[0].share.margin


def test_in_every_two_card_game_a_range_is_the_mean_of_its_hands():
    games = [load_game(game.id) for game in Catalogue().games()]
    games = [rules for rules in games if takes_ranges(rules) and rules.has_odds]
    assert {"holdem", "short-deck", "double-board-holdem"} <= {rules.game.id for rules in games}
    for rules in games:
        others = [card for card in rules.deck if card not in parse_cards("As Ah Ks Kh Qs Qh")]
        board = others[: max(rules.outline.board - 1, 0)]
        both, *each = (
            odds(rules, [hand, "Qs Qh"], board=board).hands[0].share.value
            for hand in ("AsAh,KsKh", "As Ah", "Ks Kh")
        )
        assert both == pytest.approx(sum(each) / 2), rules.game.id


def test_a_short_deck_keeps_the_hands_that_it_can_make():
    assert parse_range("22-77", load_game("short-deck")) == read("66,77")


def test_cards_are_still_cards():
    jokers = load_game("holdem", options={"jokers": 1})
    for rules, hand in ((jokers, "JK As"), (HOLDEM, "As,Ks"), (load_game("pl-omaha"), "AsKs, QdJd")):
        assert odds(rules, [hand], trials=10).notes == ()


@pytest.mark.parametrize(
    ("game", "hands", "board", "cause"),
    [
        ("holdem", ["As Ks", "QQ+,AKx"], "", 'hand 2: "AKx" is not part of a range'),
        ("holdem", ["QQ++"], "", r'"QQ\+\+" is not part'),
        ("holdem", ["22-"], "", '"22-" is not part'),
        ("holdem", ["15%"], "", '"15%" is not part'),
        ("holdem", ["QQs"], "", "a pair is neither suited nor offsuit"),
        ("holdem", ["A2s-A5o"], "", "both ends"),
        ("holdem", ["AK-22"], "", '"AK-22" is not a run'),
        ("holdem", ["AA-AT"], "", "not a run"),
        ("holdem", ["QQ,AsAs"], "", "As appears twice"),
        ("holdem", ["As Kx"], "", "'Kx' is not a card"),
        ("holdem", ["As Ks Qd"], "", "has 3 cards"),
        ("holdem", ["AA," * 4000], "", "10,000 characters at most"),
        ("holdem", ["AA", "As Ks"], "Ah Ad 2c", 'every hand of "AA" needs a card that is on the board'),
        ("holdem", ["AA"] * 3, "", "cannot all be dealt at once"),
        ("holdem", ["JJ+"] * 9, "", "cannot all be dealt at once"),
        ("holdem", ["A2+"] * 5, "", "seldom or never be dealt together"),
        ("short-deck", ["22-55"], "", 'makes no hand of "22-55"'),
        ("pl-omaha", ["QQ+"], "", "ranges are for games of two down cards"),
    ],
)
def test_a_mistyped_or_impossible_range_is_refused_with_its_cause(game, hands, board, cause):
    with pytest.raises(BadInput, match=cause):
        odds(load_game(game), hands, board=board)
