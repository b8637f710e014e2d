"""The sentences that `prose` builds its cards from, a module for each subject."""
