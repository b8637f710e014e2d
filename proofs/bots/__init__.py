"""How well the bot plays: matches on mirrored deals against habits, a learner and other bots."""
