"""Rules cards and house rules, laid out for the terminal."""

from collections.abc import Iterable, Iterator, Mapping

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from homegame.rules.names import listed
from homegame.rules.schema import GameOption, OptionValue
from homegame.rules.text.cards import HouseCard, RulesCard, Section, board_picture, marked

_RULINGS = "Our own rulings, where the players' rules are silent"


def game_text(
    card: RulesCard, options: Iterable[GameOption], chosen: Mapping[str, OptionValue], *, by_hand: bool
) -> Group:
    other_names = f" (also called {listed(card.also_called)})" if card.also_called else ""
    parts: list[RenderableType] = [Text.assemble((card.name, "bold"), other_names)]
    if card.about:
        parts.append(Text(card.about))
    parts.append(Text(f"2 to {card.facts.seats} players. House: {card.house}.", "dim"))
    if card.board:
        parts += [Text("\nThe board", "bold"), Padding(Text(board_picture(card.board)), (0, 2), expand=False)]
        if card.board_lines:
            parts.append(Text("  Lines: " + ", ".join("-".join(map(str, line)) for line in card.board_lines)))
    parts += _sections(card.sections)
    parts += _block(
        "Options, set with --option NAME=VALUE", (_option(one, chosen[one.name]) for one in options)
    )
    parts += _block("Dealing it by hand", (("-", line) for line in card.by_hand if by_hand))
    parts += _block(_RULINGS, (("★", line) for line in (*card.rulings, *card.general_rulings)))
    return Group(*parts)


def house_text(card: HouseCard) -> Group:
    title = Text.assemble((f"House rules: {card.name}", "bold"), f"\n{card.about}" if card.about else "")
    return Group(title, *_sections(card.sections), *_block(_RULINGS, (("★", line) for line in card.rulings)))


def _sections(sections: Iterable[Section]) -> Iterator[RenderableType]:
    for section in sections:
        yield from _block(
            section.title, (("   " * line.depth + mark, line.text) for mark, line in marked(section))
        )


def _block(title: str, rows: Iterable[tuple[str, str]]) -> Iterator[RenderableType]:
    """A heading and its marked lines, each wrapping under itself. Nothing at all if there are no lines."""
    for index, (mark, text) in enumerate(rows):
        if not index:
            yield Text(f"\n{title}", "bold")
        row = Table.grid(padding=(0, 1))
        row.add_column(no_wrap=True)
        row.add_row(Text(f"  {mark}"), Text(text))
        yield row


def _option(option: GameOption, value: OptionValue) -> tuple[str, str]:
    values = {
        "switch": "true or false",
        "number": " to ".join(map(str, option.values[:1] + option.values[-1:])),
        "choice": listed(map(str, option.values), "or"),
        "ranks": 'ranks, such as "2 J"',
        "amount": 'money, such as "25c"',
    }[option.kind]
    now = str(value).lower() if option.kind == "switch" else value
    unset = "as usual" if option.kind == "amount" else "none"
    return "-", f"{option.name}: {option.label} ({values}). Now: {now or unset}."
