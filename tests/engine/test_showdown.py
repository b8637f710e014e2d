from engine.playing import act, check_until, deal, offered

from homegame import explain, load_game, parse_cards, wire
from homegame.engine import events as e
from homegame.engine.pots import Contender, divide
from homegame.engine.wilds import Middle

BOARD = "2c 7d 9h Js 3c"
TO_THE_RIVER = "C call, A call, B check" + ", A check, B check, C check" * 2


def shown(hand):
    return [event.seat for event in hand.events if isinstance(event, e.Revealed)]


def told(game, *players, viewer=None, options=None):
    """The explanation of a showdown between players given as `(cards, claim)`, who each paid a dollar."""
    rules = load_game(game, options=options)
    contenders = [Contender(100, parse_cards(cards), claim=claim) for cards, claim in players]
    stories = explain(divide(rules, contenders, Middle()), rules, ["Ann", "Bob", "Cy"], viewer)
    return [line.text for story in stories for line in story.lines]


def test_the_last_to_bet_shows_first_and_a_beaten_player_may_muck_unseen():
    hand = deal("holdem", [500] * 3, "Ac Ad", "Kc Kd", "Qc Qd", middle=BOARD)
    act(hand, TO_THE_RIVER + ", A check, B bet, C call, A call")
    assert (shown(hand), offered(hand)) == ([1], ("C", {"muck": 0, "show": 0}))
    showing = act(hand.copy(), "C show")
    act(hand, "C muck")
    assert (shown(hand), shown(showing)) == ([1, 0], [1, 2, 0])
    assert hand.stacks == showing.stacks == (650, 425, 425)
    assert b'"Qc"' not in wire.encode([hand.events_for(0), hand.view(0), hand.settlement])


def test_a_player_is_not_told_that_a_hand_yet_to_be_shown_beats_him():
    hand = check_until(deal("holdem", [500] * 3, "Qc Qd", "Kc Kd", "Ac Ad", middle=BOARD), "muck")
    assert hand.over
    assert shown(hand) == [0, 1, 2]


def test_a_losing_hand_that_spoils_a_claim_to_both_must_be_shown():
    hand = deal("stud-hilo-5", [500] * 3, "Ah 2h 3h 4h 6h", "Kc Kd 9s 8c 7d", "Ac 2d 3s 4c 6d")
    act(check_until(hand, "declare"), "A both, B high, C both")
    assert hand.over
    assert (shown(hand), hand.stacks) == ([0, 1, 2], (490, 520, 490))


def test_stopping_shares_each_pot_among_the_live_players_in_it():
    hand = act(deal("wild-draw", [30, 500, 500, 500]), "A bet 20, B raise 50, C call, D fold")
    hand.stop()
    assert [(pot.amount, pot.seats) for pot in hand.settlement.pots] == [(100, (0, 1, 2)), (60, (1, 2))]
    assert (hand.stacks, shown(hand)) == ((34, 503, 503, 490), [])


def test_stopping_in_a_showdown_leaves_the_winner_his_pot():
    hand = check_until(deal("holdem", [500] * 2, "Ac Ad", "Kc Kd", middle=BOARD), "muck")
    hand.stop()
    assert hand.stacks == (525, 475)


def test_a_failed_claim_to_both_is_explained_to_its_maker():
    lines = told("stud-hilo-5", ("Ah 2h 3h 4h 6h", "both"), ("Ac 2d 3s 4c 6d", "low"), viewer=0)
    assert lines == [
        "You went both and tied for low with Bob (6-4-3-2-A), so you lose both.",
        "No claim to high stands, so low takes the whole pot.",
        "Bob wins $2 with 6-4-3-2-A: 6♦ 4♣ 3♠ 2♦ A♣.",
    ]


def test_wild_cards_and_kickers_are_explained():
    assert told("wild-draw", ("Ac 2h Kc Qd 9s", None), ("Ah As Kd Jh 9c", None)) == [
        "Ann wins $2 with a pair of aces: A♣ 2♥ K♣ Q♦ 9♠.",
        "Ann's wild 2♥ plays as an ace.",
        "Bob also had a pair of aces, but the queen beats the jack.",
    ]


def test_close_calls_in_points_are_explained():
    assert told("7-27", ("7c Kd", "low"), ("6c Qd", "low"))[-1] == (
        "Bob's 6½ is as near, but inside beats outside."
    )
    assert told("7-27", ("4c 3d", "low"), ("6c Qd Kd", "low"))[-1] == "Bob also made 7, but fewer cards win."
