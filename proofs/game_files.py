"""Random and damaged game and house files: `python -m proofs.game_files`.

Each must be refused with a line and a cause, or else be described, written back unchanged and played to the
end, with no cent or card lost and as many cards in each hand as its outline says. The referee must
then agree with the table, or refuse.
"""

import argparse
from collections import Counter
from random import Random
from typing import Any, get_args

from homegame import Hand, Rules
from homegame.cards import RANK_WORDS
from homegame.rules.catalogue import Catalogue
from homegame.rules.files.source import Table
from homegame.rules.files.write import table_to_toml, to_table, to_toml
from homegame.rules.game import BOMB_POT, Game
from homegame.rules.house import House
from homegame.rules.problems import BadFile
from homegame.rules.resolver import resolve
from homegame.rules.text.cards import house_card, rules_card
from homegame.rules.verbs.contests import Prize
from homegame.rules.verbs.effect import SeenBy
from homegame.rules.verbs.verb import UNTIL_HANDS_ARE_FULL, UNTIL_NOBODY_TAKES
from homegame.rules.ways import Side
from homegame.rules.ways.high_hand import Qualifier
from proofs.hands import random_options, random_stacks
from proofs.invariants import play
from proofs.referee import check_referee

SPLINTERS = (
    *"[]{}=,.\"'#\n\\ -019aé♠\x00",
    *('"""', "[[", "]]", "false", "nan", "inf", "1e999", "0x7f", "1979-05-27", '""', "[]", "{}", "\\u0000"),
    *("9" * 30, "extends", "verb", "id", "by", "steps", "then", "format", "\n[options]\n", "\n[[steps]]\n"),
)
ODD_VALUES = (
    0,
    -1,
    1,
    13,
    101,
    10**30,
    0.25,
    True,
    False,
    "",
    " ",
    "0",
    "x",
    "10",
    "\x1b[2J",
    [],
    [[]],
    [0],
    {},
)


def random_step(rng: Random, depth: int = 0) -> Table:
    """Any step that the schema allows, sensible or not."""

    def some(**keys: Any) -> Table:
        return {key: value for key, value in keys.items() if rng.random() < 0.2}

    def inner() -> list[Table]:
        return [random_step(rng, depth + 1) for _ in range(rng.randint(1, 2) if depth < 2 else 0)]

    count, price = rng.choice([1, 1, 2, 3, 5]), rng.choice(["blue chip", "3c", "$2"])
    facings = " ".join(rng.choices(["up", "down"], k=rng.choice([1, 1, 2])))
    makers = [
        lambda: {"deal": facings} | some(specials=False, or_shared=True, up_to=rng.randint(1, 7)),
        lambda: {"deal": rng.choice(["up", "down", "up or down"])},
        lambda: {"deal": facings, "seen_by": rng.choice(get_args(SeenBy))} | some(reshuffle=False, up_to=5),
        lambda: {"flip": "until ahead"} | some(bets=rng.choice(["big", "none"])),
        lambda: {"bet": "small"} | some(opener=rng.choice([count, "last opener"]), open_pair=True),
        lambda: {"bet": "big", "post": price} | some(posted_by=count, fold="only to a raise"),
        lambda: {"bet": "small", "forced": rng.choice(["blinds", "bring-in"])},
        lambda: {"bet": "small", "needs_pair": rng.choice(RANK_WORDS), "deals": count},
        lambda: {rng.choice(["show", "discard", "pass", "auction"]): count},
        lambda: {"stack": count} | some(may_fold=True),
        lambda: {"draw": count} | some(price=price, all_for=price, who="those who just drew"),
        lambda: {"take": rng.choice(["up", "down"])} | some(price=price, then=inner()),
        lambda: {"offer": rng.choice(["to buy", "to pass"])} | rng.choice([{}, {"price": price}]),
        lambda: {"shop": rng.choices(["cheap card", "3c", "$2"], k=count)},
        lambda: {"pass": count, "to": "the right"},
        lambda: {"draw": count, "one_more_with": rng.choice(RANK_WORDS)} | some(price=price, all_for=price),
        lambda: {"pay": rng.choice(["pot", price])} | some(at_most=price),
        lambda: {"limit": price} | some(opening=price),
        lambda: rng.choice([{"roll": 1}, {"lay": "board"}, {"turn": [count]}, {"declare": "coins"}]),
        lambda: {"turn": [count], "matches": rng.choice(["drop", "fold"])},
        lambda: {"repeat": rng.choice([2, UNTIL_NOBODY_TAKES, UNTIL_HANDS_ARE_FULL]), "steps": inner()},
        lambda: {"bet": "small", "needs_pair": "J", "or_low": "ace-to-six"},
        lambda: rng.choice([*random_contest(rng), random_redeal(rng), {"swap": "with the next player"}]),
    ]
    return rng.choice(makers)()


def random_deck(rng: Random) -> Table:
    lowest = rng.choice(["2", "2", "3", "6", "7", "10"])
    return {"lowest": lowest, "jokers": rng.randint(0, 2), "bug": rng.random() < 0.3}


def random_half(rng: Random, side: str) -> Table:
    """A way to win that may have this side, perhaps with a name, a qualifier and cards of its own."""
    way = rng.choice([way for way in get_args(Side) if side in (*way.sides, "first", "second")])
    keys = {
        "called": f"{side} hand",
        "among": rng.choice(["own cards", "down cards"]),
        "board": rng.sample(range(1, 6), rng.randint(1, 5)),
        "from_hand": rng.randint(1, 4),
        "most_from_hand": rng.randint(1, 4),
        "qualifier": rng.choice(get_args(Qualifier) if "high" in way.sides else "6789"),
        "to": rng.randint(0, 60) / 2,
    }
    given = [key for key in keys if key in way.__struct_fields__ and (key == "to" or rng.random() < 0.2)]
    return {"by": way.__struct_config__.tag} | {key: keys[key] for key in given}


def random_contest(rng: Random) -> list[Table]:
    """The steps that settle a deal, in an order that may well be sound."""
    prize = rng.choice(get_args(Prize))
    choice: list[Table] = [{"choose": "in or out"} | rng.choice([{}, {"wild": rng.choice(RANK_WORDS)}])]
    choice += rng.choice([[], [{"ghost": "against a lone player"}], [{"draw": 1}], [{"bet": "small"}]])
    settle = {"settle": prize, "shown": rng.choice(["to everyone", "to those who are in"])}
    return [*choice, settle] if prize in ("for the pot", "between players") else [settle]


def random_redeal(rng: Random, prize: str = "") -> Table:
    """With a `prize`, one that suits a settle for it."""
    when = rng.choice(["if nobody qualifies", "unless one wins it all", "at once"])
    marks = {"for lives": "lives", "for a leg": "legs"}.get(prize) or (prize and rng.choice(["", "legs"]))
    redeal = {"redeal": "until the pot is won" if prize else when, "ante": rng.choice(["always", "never"])}
    return redeal | ({marks: rng.randint(1, 3)} if marks else {})


def blindfold(table: Table, rng: Random) -> None:
    """Hide some of a game's down cards from their owners, and perhaps have them flipped."""
    steps = table["steps"]
    for step in steps:
        if "down" in step.get("deal", "") and rng.random() < 0.7:
            step["seen_by"] = rng.choice(["nobody", "nobody", "the others"])
    if rng.random() < 0.6:
        steps.insert(rng.randint(len(steps) // 2, len(steps)), {"flip": "until ahead"})
        for special in table.get("specials") or ():
            special["when"] = rng.choice([special["when"], "flipped"])


def invented_game(catalogue: Catalogue, rng: Random) -> str:
    """A shipped game with a few steps added, moved or dropped, and parts of other games put in."""
    table = to_table(rng.choice(catalogue.games()))
    for _ in range(rng.randint(1, 4)):
        steps, donor = table["steps"], to_table(rng.choice(catalogue.games()))
        while steps and "steps" in (nested := rng.choice(steps)) and rng.random() < 0.7:
            steps = nested["steps"]
        place = rng.randint(0, len(steps))
        match rng.randrange(11):
            case 0 | 1 | 2:
                steps.insert(place, random_step(rng))
            case 3:
                steps[place : place + rng.randint(0, 2)] = rng.sample(donor["steps"], rng.randint(0, 1))
            case 4:
                for key in rng.sample(["wild", "pot", "specials", "takes_all", "stakes", "points"], 2):
                    table[key] = donor.get(key)
            case 5:
                when = rng.choice(["dealt up", "rolled", "in the hole", "pairs an up card", "flipped"])
                special = {"when": when, "rank": rng.choice([*RANK_WORDS, None]), "then": [random_step(rng)]}
                table["specials"] = [*(table.get("specials") or ()), special]
            case 6:
                table["seats"] = rng.randint(2, 10)
                for step in steps:
                    if "turn" in step and rng.random() < 0.5:
                        step["matches"] = rng.choice(["drop", "fold"])
            case 7:
                table["wild"] = rng.choice(
                    [
                        {"board": 1},
                        {"follows": "5"},
                        {"follows": "Q", "ranks": ["Q"]},
                        {"after": "a pair"},
                        {"climbs_from": rng.choice(RANK_WORDS)},
                        {"turned": rng.choice(["lowest", "highest"])},
                        {"hole": "lowest"},
                        {"cards": ["Js"]},
                    ]
                )
            case 8:
                table["deck"] = random_deck(rng)
            case 9:
                sides = rng.choice([("high", "low"), ("first", "second"), ("first", "second"), ("high",)])
                table["pot"] = {side: random_half(rng, side) for side in sides}
            case 10:
                table["ante"] = BOMB_POT
                if board := table.get("board"):
                    board |= {"from_hand": None, "most_from_hand": rng.randint(1, 4)}
    if rng.random() < 0.2:
        blindfold(table, rng)
    if rng.random() < 0.2:
        contest = rng.choice([random_contest(rng), []])
        table["steps"] += [*contest, random_redeal(rng, contest[-1]["settle"] if contest else "")]
    return table_to_toml(table)


def damaged(entry: Game | House, rng: Random) -> str:
    """A sound file with one value replaced, or with a few characters cut out and put in."""
    table = to_table(entry)
    if rng.random() < 0.5:
        holder: Any = table
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.8):
                holder[key] = rng.choice(ODD_VALUES)
                return table_to_toml(table)
            holder = holder[key]
    text = table_to_toml(table)
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(SPLINTERS) + text[at + rng.choice([0, 1, 1, 8]) :]
    return text


def try_game(catalogue: Catalogue, text: str, rng: Random) -> None:
    game = catalogue.parse_game(text)
    assert catalogue.parse_game(to_toml(game)) == game, "it does not come back from its own text"
    for _ in range(3):
        _play(resolve(game, catalogue.house(), random_options(game, rng)), rng)


def try_house(catalogue: Catalogue, text: str, rng: Random) -> None:
    house = catalogue.parse_house(text)
    assert house_card(house).sections
    for game in rng.sample(catalogue.games(), 3):
        if not house.ban_on(game):
            _play(resolve(game, house), rng)


def _play(rules: Rules, rng: Random) -> None:
    assert rules_card(rules).sections
    hand = Hand(rules, random_stacks(rules, rng), seed=rng.getrandbits(32))
    play(hand, rng, folding=rng.choice([0, 0.2]), check_each_turn=True)
    assert hand.settlement is not None
    check_referee(hand)
    outline, state = rules.outline, hand._state
    for shown in () if outline.may_end_early else hand.settlement.hands:
        shared = outline.shared_last_card and bool(state.middle.board)
        held = state.held(shown.seat)
        assert outline.least_cards - shared <= held <= outline.most_cards, f"{held} cards against {outline}"


def run(numbers: range, seed: int = 0) -> Counter[str]:
    """Try an invented game, a damaged game and a damaged house for each number."""
    catalogue = Catalogue()
    tally: Counter[str] = Counter()
    for number in numbers:
        rng = Random(f"{seed} {number}")
        for kind, text, attempt in (
            ("invented games", invented_game(catalogue, rng), try_game),
            ("damaged games", damaged(rng.choice(catalogue.games()), rng), try_game),
            ("damaged houses", damaged(rng.choice(catalogue.houses()), rng), try_house),
        ):
            try:
                attempt(catalogue, text, rng)
            except BadFile as error:
                assert all(
                    1 <= (one.line or 0) <= text.count("\n") + 1 and one.cause for one in error.problems
                )
                tally[f"{kind} refused"] += 1
            except Exception as error:
                error.add_note(f"number {number} of seed {seed}:\n{text}")
                raise
            else:
                tally[f"{kind} played"] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=10_000, help="of each of the three kinds")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for name, count in sorted(run(range(arguments.files), arguments.seed).items()):
        print(f"{count:,} {name}")
    print("Every file was refused with a line and a cause, or played to the end.")


if __name__ == "__main__":
    main()
