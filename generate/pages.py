"""Each page's index.html. They differ only in their title and their style sheets."""

PAGES = {
    "card": ("The weekly link", "shared/ways-in card/card"),
    "clock": ("Clock", "kitchen/kitchen clock/clock"),
    "club": ("", "shared/ways-in"),
    "home": ("", "shared/ways-in home/home"),
    "house": ("House rules", "kitchen/kitchen form/form"),
    "ledger": ("Ledger", "kitchen/kitchen ledger/ledger"),
    "nights": ("Nights", "nights/nights"),
    "referee": ("Referee", "kitchen/kitchen referee/referee"),
    "rules": ("Rules", "felt/felt kitchen/kitchen rules/rules"),
    "table": ("", "shared/ways-in felt/felt table/room table/dock/dock"),
    "tv": ("TV", "felt/felt tv/tv"),
    "workshop": ("Workshop", "kitchen/kitchen form/form workshop/workshop"),
}
"""By folder of `web/`: the title, and the style sheets beside the one that all have."""


def text(folder: str) -> str:
    title, sheets = PAGES[folder]
    links = (
        f'<link rel="stylesheet" href="/static/{sheet}.css" />' for sheet in ["shared/base", *sheets.split()]
    )
    styles = "\n    ".join(links)
    return f"""\
<!doctype html>
<!-- Written by `python -m generate`. -->
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <meta name="theme-color" content="#0a1d18" />
    <title>{title and f"{title} · "}homegame</title>
    <link rel="icon" href="/static/shared/icon.svg" />
    {styles}
    <script defer src="/static/shared/old-browsers.js"></script>
    <script type="module" src="/static/{folder}/main.js"></script>
  </head>
  <body>
    <div id="app"></div>
    <noscript><p class="notice">homegame needs JavaScript. Turn it on for this page, and reload.</p></noscript>
  </body>
</html>
"""  # noqa: E501
