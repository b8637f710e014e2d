from games.stacked import Table


def test_push_shows_a_new_card_after_a_sale_and_deals_free_ones_to_the_rest():
    table = Table("push", "2c 9s", "3c", "4c 8d", middle="As Kd")
    assert table.choices == {"decline": 0, "buy": 25}
    table.do("A decline, B buy, C decline")
    assert [table.cards(name) for name in "ABC"] == ["2c / 9s", "3c / As", "4c / 8d"]
    assert table.pot == 55
    assert table.until("buy").turn == "B"


def test_push_sells_one_replacement_and_bets_on_both_sides_of_the_declare():
    table = Table("push", "2c 3d 4h 6s Kc As", "9c 9d 9h Js Qc").until("draw").do("A draw Kc, B stand")
    assert table.pot == 70
    assert table.declare("low", "high").do("B bet 50, A call").net() == [-25, 25]


def test_push_high_raises_its_price_each_round_and_ends_with_no_declare():
    table, prices = Table("push-high", "", ""), []
    for round in range(4):
        prices.append(table.until("buy", round).choices["buy"])
    assert prices == [10, 20, 30, 40]
    assert list(table.winners()) == ["high"]


def test_penny_to_pass_deals_the_passers_cards_that_they_must_keep_and_goes_on_from_the_keeper():
    table = Table("penny-to-pass", "2c 2d 9s", "3c 3d 8s", "4c 4d", "5c 5d", middle="Kh Qh")
    table.do("A pass, B pass, C keep")
    assert [table.cards(name) for name in "ABC"] == ["2c 2d / 9s", "3c 3d / 8s", "4c 4d / Kh"]
    assert (table.pot, table.turn, table.choices) == (42, "D", {"keep": 0, "pass": 1})


def test_penny_to_pass_lets_the_last_player_pass_a_card_out_of_play():
    table = Table("penny-to-pass", "2c 2d 9s", "3c 3d 8s", middle="Kh").do("A pass, B pass")
    assert (table.cards("A"), table.cards("B"), table.hand.decision.topic) == (
        "2c 2d / 9s",
        "3c 3d / 8s",
        "bet",
    )


def test_auction_pays_the_owner_and_only_the_buyer_sees_a_down_card():
    table = Table("auction", "As Kd", "2c 7h", "3c 8h").do("A sell As 20, B bid 20, C bid 25, B pass")
    assert table.hand.stacks == (10_015, 9_990, 9_965)
    assert (table.pot, table.cards("A"), table.cards("C")) == (30, "/ Kd", "3c As / 8h")
    assert table.hand.view(0).seats[2].down == (None, None)


def test_auction_lets_an_owner_refuse_and_starts_the_bidding_with_whoever_asked():
    table = Table("auction", "As Kd", "2c 7h", "3c 8h").do("A ask:1, A name:1 10, B refuse, B decline")
    assert table.do("C ask:0, C name:1 15, A agree").turn == "C"
    assert table.do("C bid 15, B pass").cards("C") == "3c / 8h Kd"


def test_auction_goes_on_until_every_hand_has_five_cards():
    table = Table("auction", "As Kd", "2c 7h").do("A sell Kd 5, B bid 5").until("declare")
    assert table.hand.rounds == 5
    assert [len(seat.down + seat.up) for seat in table.hand.view(None).seats] == [5, 5]


def test_auction_bids_must_leave_the_bidder_a_chip():
    table = Table("auction", "As Kd", "2c 7h", stacks=[1000, 40]).do("A sell Kd 5")
    assert table.choices["bid"] == (5, 25)
