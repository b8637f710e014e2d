"""The verbs of a game file. In TOML a step is a table whose first key is its verb: `{ deal = "up" }`.

Each verb states its schema, effect, checks and sentences here, and is played by the module of the same name
in `engine/steps/`.
"""

from homegame.rules.verbs import (
    auctions,
    bets,
    board,
    deals,
    declares,
    draws,
    offers,
    own_cards,
    prices,
    repeats,
)

Step = (
    deals.Deal | board.Lay | board.Turn | bets.Bet | own_cards.Show | own_cards.Stack | own_cards.Roll
    | draws.Draw | own_cards.Discard | own_cards.Pass | draws.Take | offers.Offer | auctions.Auction
    | prices.Pay | prices.Limit | prices.Wager | declares.Declare | repeats.Repeat
)  # fmt: skip
