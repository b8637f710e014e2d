"""Each hand's chances in any game, worked out from its rules. Start at `equity.odds`."""
