"""What the bot can teach a player: a hint on his turn, and a review of a finished hand.

Both go by one seat's view at the moment of a decision, and so by no hidden card and no result.
"""
