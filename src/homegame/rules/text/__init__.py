"""The sentences that `cards` builds rules cards from, a module for each subject."""
