"""Work for the server's worker processes to do in tests. They import it by name, so it has a module."""

import os
import time

from homegame.errors import BadInput


def count_to(total, progress):
    print("a stray line")
    progress(total, total)
    return {"counted": total}


def hang(progress=None):
    if progress:
        progress(1, 2)
    time.sleep(3600)


def refuse():
    raise BadInput("Not that.")


def die():
    os._exit(1)
