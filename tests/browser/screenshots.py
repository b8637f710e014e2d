"""Makes the pictures in docs/images from seeded hands: `python -m pytest tests/browser/screenshots.py`."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from browser.checks import assert_fits
from browser.party import folding, menu, press, staying, tap
from homegame.engine.deck import Deck

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FRIENDS = ("Bob", "Priya", "Carlos", "Dee", "Marge", "Tom", "Lou")
SCALE = 1.5
BEZEL, CORNER, GAP = 10, 40, 36
CASE = "#14171a"

STUD = Deck.arranged(
    *("Kd 8c Kh 7d 4s Jc 2h", "Qc Qd 6h 6s Td 3h 9c", "5c 8d Ah Js 7h Tc 2c", "4c 9d Qs 5h Jd 8h 3s"),
    *("Ts 2d 7c Kc 6d 4h Qh", "Jh 6c 9h 9s Ks", "Th 2s 8s", "3c 3d As 5d 4d Ad 7s"),
)
CROSS = Deck.arranged(
    *(
        "Kd Kc 9h 9s",
        "Ac Ah 6d Jc",
        "Qh Jh 8c 8d",
        "Td 7c 7s Qs",
        "Js 9d 6c Tc",
        "Qc 8h 9c Th",
        "Jd 8s 6s Qd",
    ),
    "As 2s 7h 6h",
    middle="3s Kh 4d 5c Ks",
)


def picture(page):
    page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }")
    page.evaluate(
        "document.querySelectorAll('.banners, header > .grow').forEach((news) => (news.hidden = true))"
    )
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def save(image, name):
    """In 256 colours: most for the felt's shading, and some for small things such as chips."""
    IMAGES.mkdir(exist_ok=True)
    common = image.quantize(176, Image.Quantize.MEDIANCUT).getpalette()[: 3 * 176]
    rare = image.quantize(80, Image.Quantize.MAXCOVERAGE).getpalette()[: 3 * 80]
    palette = Image.new("P", (1, 1))
    palette.putpalette(common + rare)
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(screens):
    """The screens in phone cases."""
    width, height = (side + 2 * BEZEL for side in screens[0].size)
    row = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP), "#e9e0c9")
    for index, screen in enumerate(screens):
        left = GAP + index * (width + GAP)
        row.paste(CASE, (left, GAP), rounded((width, height), CORNER))
        row.paste(screen, (left + BEZEL, GAP + BEZEL), rounded(screen.size, CORNER - BEZEL - 12))
    return row


def rounded(size, radius):
    """A mask with smooth corners."""
    mask = Image.new("L", (size[0] * 4, size[1] * 4))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * 4, fill=255)
    return mask.reduce(4)


def play_until(party, stop, folders=(), claims=None):
    """The friends bet 25c and call, but for the `folders`. Return Ann's first turn that `stop` holds of."""
    while turn := party.next_turn():
        name, decision = turn
        view = party.watcher.snapshot["view"]
        if name == "Ann" and stop(decision, view):
            break
        if decision["topic"] == "declare":
            party.act(name, decision, claims.get(name, "high"))
        elif name in folders and decision["topic"] == "bet":
            party.act(name, decision, "fold")
        elif name != "Ann" and any(choice["id"] == "bet" for choice in decision["choices"]):
            party.extras[name].do(
                "act", hand=party.table["hand"], decision=decision["number"], choice="bet", amount=25
            )
        else:
            party.act(name, decision, staying(decision, None))
    return turn


def test_make_the_pictures(party, decks):
    party.watcher.do("configure", title="Friday night")
    ann = party.join("Ann", host=True, device_scale_factor=SCALE)
    party.add_extras(*FRIENDS)
    tv = party.open("the TV", party.server.links.tv, "tv", viewport={"width": 1280, "height": 720})
    party.watcher.do("start")
    assert party.dealer() == "Ann"

    tap(ann, "Call a game")
    ann.locator(".games").first.wait_for()
    picker = picture(ann)
    press(ann.locator('[data-game="fiery-cross"]').first)
    ann.locator(".rules-card").wait_for()
    rules = picture(ann)
    tap(ann, "Close")

    decks.append(STUD)
    party.deal("low-hole-wild")
    play_until(
        party, lambda decision, view: view["round"] == 5 and decision["choices"][0]["id"] == "fold", ["Lou"]
    )
    assert_fits(ann)
    stud = picture(ann)
    play_until(party, lambda *_: False, claims={"Dee": "low"})
    party.move_on("showdown")

    # The deal has moved one seat left, and so has the first card.
    decks.append(Deck.arranged(*CROSS.hands[1:], CROSS.hands[0], middle=CROSS.middle))
    party.deal("fiery-cross")
    claims = {"Ann": "low", "Dee": "low"}
    turn = play_until(party, lambda decision, _: decision["topic"] == "declare", ["Marge", "Carlos"], claims)
    press(ann.locator('[data-option="low"]'))
    declare = picture(ann)
    party.act(*turn, "low")
    play_until(party, lambda *_: False, claims=claims)
    press(ann.locator(".sentence.win").last)
    tv.locator(".sentence").first.wait_for()
    save(side_by_side([stud, declare, picture(ann)]), "hero")
    save(picture(tv), "tv")

    party.move_on("showdown")
    party.deal("holdem")
    party.play(folding)
    menu(ann, "End the night", "End the night")
    ann.locator(".payments li").first.wait_for()
    save(side_by_side([picker, rules, picture(ann)]), "sheets")
