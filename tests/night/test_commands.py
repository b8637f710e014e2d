import pytest

from homegame import wire
from homegame.errors import BadInput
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
