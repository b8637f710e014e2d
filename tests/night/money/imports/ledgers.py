"""Made-up files in the two forms that can be imported."""

POKERNOW_HEADER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"

OURS = """date,player,bot,bought in,cashed out,chips,corrected,net,due,currency,pays
2026-03-06,Bob,no,20.00,41.00,0.00,0.00,21.00,21.00,$,
2026-03-06,Ann,no,40.00,31.50,0.00,0.00,-8.50,-8.50,$,8.50 to Bob
2026-03-06,Cy,no,20.00,0.00,7.50,0.00,-12.50,-12.50,$,12.50 to Bob
"""


def pokernow(*sittings, day="2026-03-06"):
    """Each is a nickname, an id, the hours of sitting down and of leaving (None if he has not), and a net."""
    rows = []
    for nickname, id, start, end, net in sittings:
        began, ended = (f"{day}T{hour}:00:07.250Z" if hour else "" for hour in (start, end))
        left = f"{2000 + net},0" if end else f",{2000 + net}"
        rows.append(f'"{nickname}",{id},{began},{ended},2000,{left},{net}\n')
    return POKERNOW_HEADER + "".join(rows)


POKERNOW = pokernow(
    ("Ann", "a1", 12, 13, -2000),
    ("Ann", "a1", 13, None, 1150),
    ("Bob", "b2", 12, 15, 2100),
    ("Cy", "c3", 12, None, -1250),
)
NETS = {"Ann": -850, "Bob": 2100, "Cy": -1250}
