import pytest

from homegame import wire
from homegame.errors import BadInput, HomegameError
from homegame.money import MOST_CENTS
from homegame.night import commands as c


@pytest.mark.parametrize(
    "command",
    [
        '{"type": "act", "hand": 1, "decision": 1, "choice": "fold", "seat": 0}',
        '{"type": "rebuy", "amount": -5, "bought_in": 0}',
        '{"type": "rebuy", "amount": 0.5, "bought_in": 0}',
        '{"type": "act", "hand": 1, "decision": 1, "choice": "draw", "cards": ["Zz"]}',
        '{"type": "order"}',
    ],
)
def test_a_malformed_command_is_not_read(command):
    with pytest.raises(BadInput):
        wire.decode(f'{{"id": "1", "command": {command}}}', c.Request)


@pytest.mark.parametrize(
    "command",
    [c.Sit, c.AskForSeat, c.Say, c.Propose, c.Configure, lambda reason: c.Correct(0, 1, 5, reason)],
)
def test_text_that_is_far_too_long_is_refused_in_plain_words(three, command):
    sent = wire.decode(wire.encode(command("x" * 100_000)), c.Command)
    with pytest.raises(HomegameError, match=r"may have [\d,]+ characters"):
        three.do("Ann", sent)


@pytest.mark.parametrize(
    "command",
    [
        c.Sit("Di", MOST_CENTS),
        c.Rebuy(MOST_CENTS, 2000),
        c.Configure(buy_in=MOST_CENTS),
        c.Correct(0, 1, MOST_CENTS, "a slip"),
        c.Correct(None, 1, MOST_CENTS, "a slip"),
    ],
)
def test_an_amount_that_is_far_too_large_is_refused_in_plain_words(three, command):
    with pytest.raises(BadInput, match=r"the most is \$10000000"):
        three.do("Di" if isinstance(command, c.Sit) else "Ann", wire.decode(wire.encode(command), c.Command))
