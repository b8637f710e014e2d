"""How much of anything a night may hold. Each limit is well above real use."""

OPEN_TABLES = 200
SEATS = 10
PLAYERS = 60
"""Everyone who sat at one table in one night, bots and those who left included."""
TOURNAMENTS = 20
NAME_LENGTH = 20
TITLE_LENGTH = 40
CHAT_LENGTH = 200
CHAT_KEPT = 20
ANNOUNCEMENTS_KEPT = 8
RECENT_KEPT = 6
OWN_ANSWERS_KEPT = 20
HABITS_KEPT = 20
PROPOSALS = 10
PROPOSAL_LENGTH = 20_000
SETUPS = 30
"""Of tournaments, kept for next time."""
STEPS_KEPT = 500
"""Of a tournament with real chips, to be undone."""
SEAT_REQUESTS = 10
AMOUNT = 10**9
"""In cents: one buy-in, rebuy or correction."""
RECEIPTS = 1024
"""A request that is sent again is recognised until its table has changed this many times."""
