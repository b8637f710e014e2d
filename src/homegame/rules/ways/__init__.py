"""The ways to win a pot or half of one, a module each. A game file names one with `by`."""

from homegame.rules.ways import (
    badugi,
    best_hand,
    highest_card,
    highest_sum,
    low_hand,
    lowest_sum,
    nearest,
    soko,
    suit_card,
)

Side = (
    best_hand.BestHand | low_hand.LowHand | suit_card.SuitCard | nearest.Nearest | highest_sum.HighestSum
    | lowest_sum.LowestSum | badugi.Badugi | soko.Soko | highest_card.HighestCard
)  # fmt: skip
