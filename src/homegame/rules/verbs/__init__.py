"""The verbs of a game file. In TOML a step is a table whose first key is its verb: `{ deal = "up" }`.

Each verb states its schema, effect, checks, sentences and form here, and is played by the module of the same
name in `engine/steps/`. The workshop offers them in the order of `Step`.
"""

from homegame.rules.verbs import (
    auctions,
    bets,
    board,
    contests,
    deals,
    declares,
    draws,
    flips,
    offers,
    own_cards,
    prices,
    redeals,
    repeats,
    swaps,
)

Step = (
    deals.Deal | draws.Draw | own_cards.Show | own_cards.Discard | own_cards.Pass | own_cards.Stack
    | own_cards.Roll | bets.Bet | declares.Declare | prices.Pay | prices.Limit | prices.Wager
    | board.Lay | board.Turn | draws.Take | offers.Offer | offers.Shop | auctions.Auction | repeats.Repeat
    | contests.Choose | contests.Ghost | contests.Settle | swaps.Swap | redeals.Redeal
    | flips.Flip
)  # fmt: skip
