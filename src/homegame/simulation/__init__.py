"""Many hands: simulations, playtests and a PettingZoo environment."""
