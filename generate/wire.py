"""The types of what passes between the server and the client. Python's structs document the fields."""

from typing import Any, get_args

from msgspec import defstruct

from generate.javascript import source_file
from generate.typescript import Declarations
from homegame.cards import Card
from homegame.engine.settlement import Claim
from homegame.engine.text import explanation
from homegame.lessons.results import Hint, Review
from homegame.night import commands
from homegame.night.kitchen import commands as kitchen
from homegame.night.money import books, game_results, ledger, tab
from homegame.night.people.regulars import Profile
from homegame.night.play.dealers_choice import Picker
from homegame.night.storage.setups import KeptSetUp
from homegame.night.views import recap, replays, snapshot
from homegame.odds import results
from homegame.referee import finished
from homegame.rules.house import Clock
from homegame.rules.schema import OptionValue
from homegame.rules.text import words
from homegame.rules.topics import Topic
from homegame.server.compute.jobs import Job
from homegame.server.compute.teacher import NotYet
from homegame.server.http import club, imports, lobby, queries
from homegame.server.http.regulars import _Greeting
from homegame.server.kitchen import answers, catalogue, chips, form, tournament
from homegame.server.table import messages
from homegame.server.workshop import drafts, games, houses
from homegame.simulation.findings import Report
from homegame.tournament import plan, prizes, scoreboard, sketch

READ: tuple[Any, ...] = (
    messages.Incoming,
    finished.FinishedHand,
    chips._Recording,
    games._Trial,
    tab.Tick,
    imports._Importing,
    kitchen.Request,
)
"""What the client sends."""

WRITTEN: tuple[Any, ...] = (
    *(messages.Outgoing, lobby._About, lobby._Invitation, club._Tonight, Picker, queries.Guesses, Job),
    *(recap.Recap, queries._SeasonStandings, game_results.GameResults),
    *(replays.PastHand, replays.Replay, results.Moment, Review, Hint, NotYet),
    *(ledger.Ledger, books.NightSummary, books.Standings, chips._Settled),
    *(tab.Statement, Profile, _Greeting, imports._Imported),
    *(catalogue._Game, catalogue._House, answers.Showdown, answers.Chances),
    *(games._Setting, drafts.Draft, houses._Houses, houses._Review),
    *(sketch.Appraisal, KeptSetUp, scoreboard.Scoreboard, prizes.Chop),
    *(tournament._Kitchen, tournament._Result),
)
"""What the server sends."""

NAMES: dict[str, Any] = {
    "Card": Card,
    "Claim": Claim,
    "Topic": Topic,
    "Strength": commands.Strength,
    "OptionValue": OptionValue,
    "Command": commands.Command,
    "Incoming": messages.Incoming,
    "Outgoing": messages.Outgoing,
    "SnapshotMessage": messages.Snapshot,
    "OddsMessage": messages.Odds,
    "StoryLine": explanation.Line,
    "RuleLine": words.Line,
    "PlayerRecord": books.Record,
    "TableListing": lobby.Listing,
    "CatalogueGame": catalogue._Game,
    "HouseRules": catalogue._House,
    "RefereeForm": form.Form,
    "FinishedPlayer": finished.Player,
    "WorkshopSetting": games._Setting,
    "GameReview": drafts.Draft,
    "SavedHouse": houses._Saved,
    "HouseReview": houses._Review,
    "TournamentPlan": plan.Plan,
    "SketchFlaw": sketch.Flaw,
    "KitchenCommand": kitchen.Command,
    **{
        f"Kitchen{kind.__name__}": kind
        for kind in get_args(kitchen.Command)
        if kind is not commands.MoveClock
    },
    "KitchenRequest": kitchen.Request,
    "KitchenResult": tournament._Result,
}

ACTUAL: dict[tuple[type, str], Any] = {
    (messages.Do, "command"): commands.Command,
    (messages.Snapshot, "snapshot"): snapshot.Snapshot,
    (catalogue._House, "clock"): defstruct("ClockRule", [(key, int) for key in Clock.__struct_fields__])
    | None,
    (Job, "result"): Report | None,
    (replays.Replay, "rules"): Any,  # the client is given no game's steps to read
}


def text() -> str:
    declarations = Declarations(NAMES, ACTUAL)
    declarations.add(READ, read=True)
    declarations.add(WRITTEN, read=False)
    return source_file(declarations.statements())
