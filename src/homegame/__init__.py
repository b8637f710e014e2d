"""A dealer's-choice poker night for friends.

The names here, and those that docs/python-api.md lists, are the public API. Every other module is internal.
"""

from homegame.cards import Card, format_cards, parse_cards
from homegame.engine.decisions import Answer, Choice, Decision
from homegame.engine.deck import Deck
from homegame.engine.hand import Hand
from homegame.engine.settlement import Settlement
from homegame.engine.text.explanation import explain
from homegame.engine.view import View
from homegame.errors import BadInput, HomegameError, IllegalAnswer, StaleAnswer
from homegame.rules.catalogue import load_game
from homegame.rules.resolved import Rules

__all__ = [
    "Answer",
    "BadInput",
    "Card",
    "Choice",
    "Decision",
    "Deck",
    "Hand",
    "HomegameError",
    "IllegalAnswer",
    "Rules",
    "Settlement",
    "StaleAnswer",
    "View",
    "explain",
    "format_cards",
    "load_game",
    "parse_cards",
]
