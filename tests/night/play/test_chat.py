import pytest
from evening import Evening

from homegame.errors import BadInput
from homegame.night import capacity
from homegame.night import commands as c
from homegame.night.errors import Forbidden, Refused, StoreError
from homegame.rules.house import Banned

DEUCES = 'name = "Deuces Cross"\nextends = "fiery-cross"\nwild.ranks = ["2"]\n'


def propose(evening, name="Bob", text=DEUCES):
    evening.do(name, c.Propose(text))
    return evening.public.proposals[-1].number


def test_chat_is_short_lines_of_plain_text_and_only_the_latest_are_sent(three):
    for number in range(capacity.CHAT_KEPT + 1):
        three.do("Bob", c.Say(f"<b>{number}\n\x1b"))
    assert [(line.name, line.text) for line in three.public.chat[:1]] == [("Bob", "<b>1")]
    with pytest.raises(BadInput, match="too long"):
        three.do("Bob", c.Say("x" * (capacity.CHAT_LENGTH + 1)))


def test_an_auction_without_talk_silences_everyone_until_it_ends(three):
    three.deal("auction", talk="none")
    with pytest.raises(Forbidden, match="silence"):
        three.do("Ann", c.Say("buy it"))
    three.play_out()
    assert three.do("Ann", c.Say("good hand"))


@pytest.mark.parametrize("facing", ["down", "up"])
def test_under_describe_only_the_owner_of_a_down_card_on_offer_speaks(three, facing):
    def speakers():
        return [name for name in ("Ann", "Bob", "Cy") if three.see(name).you.chat_off is None]

    three.deal("auction", talk="describe")
    owner = three.awaited
    view = three.see(owner).view
    assert speakers() == []
    three.do(owner, c.Act(1, view.decision.number, "sell", 5, getattr(view.seats[view.seat], facing)))
    assert speakers() == ([owner] if facing == "down" else [])
    three.act("pass")
    three.act("pass")
    assert speakers() == []


def test_a_proposed_game_can_be_called_once_accepted_and_after_a_restart(three, data_dir):
    number = propose(three)
    with pytest.raises(BadInput):
        three.deal("Deuces Cross")
    three.restart()
    assert three.table.proposal_text(number) == DEUCES
    three.do("Ann", c.Judge(number, accept=True))
    assert (data_dir / "games/deuces-cross.toml").read_text() == DEUCES
    three.restart()
    three.deal("Deuces Cross")
    assert (three.see().view.wild_ranks, three.public.proposals) == ((0,), [])


def test_a_game_that_is_turned_down_is_not_saved(three, data_dir):
    three.do("Ann", c.Judge(propose(three), accept=False))
    assert not (data_dir / "games").exists() and three.public.proposals == []


def test_a_practice_table_cannot_save_a_game(data_dir):
    with Evening(data_dir, practice=True) as evening, pytest.raises(Forbidden, match="practice"):
        propose(evening, "Ann")


def test_proposing_again_replaces_the_earlier_proposal(three):
    propose(three)
    number = propose(three, text=DEUCES.replace('"2"', '"3"'))
    assert [proposal.number for proposal in three.public.proposals] == [number]


@pytest.mark.parametrize("name", ["Tom", "TOM", "tom!"])
def test_toms_proposal_is_refused_with_the_house_rule(three, name):
    three.sit(name)
    with pytest.raises(Forbidden, match='House rule: "No new games from Tom'):
        propose(three, name)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (DEUCES.replace("Deuces Cross", "4-14"), Banned),
        (DEUCES.replace("Deuces Cross", "BASEBALL"), Refused),
        (DEUCES.replace("fiery-cross", "../houses/home"), BadInput),
        (DEUCES + "wlid = 3", BadInput),
        ("", BadInput),
    ],
)
def test_a_banned_broken_or_misnamed_game_cannot_be_proposed(three, text, error):
    with pytest.raises(error):
        propose(three, text=text)


@pytest.mark.parametrize("name", ["../../evil", "CON", "Покер", "Zoë’s Own"])
def test_any_title_is_saved_inside_the_games_folder(three, data_dir, name):
    three.do("Ann", c.Judge(propose(three, text=DEUCES.replace("Deuces Cross", name)), accept=True))
    (saved,) = (data_dir / "games").iterdir()
    assert saved.is_file() and saved.stem != "con"
    three.deal(saved.stem)
    assert three.public.game.name == name


def test_a_game_that_cannot_be_saved_stays_proposed(three, data_dir):
    number = propose(three)
    (data_dir / "games").touch()
    with pytest.raises(StoreError, match="Cannot save Deuces Cross"):
        three.do("Ann", c.Judge(number, accept=True))
    assert len(three.public.proposals) == 1
