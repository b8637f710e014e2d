"""Work for the server's worker processes to do in tests. They import it by name, so it has a module."""

import os
import time
from pathlib import Path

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


def die(*_):
    os._exit(1)


def dawdle(*_):
    """Makes the file "begun" in the data folder, and gives no result until "enough" is there too."""
    folder = Path(os.environ["HOMEGAME_DATA"])
    (folder / "begun").touch()
    time.sleep(0.01)
    return {"process": os.getpid()} if (folder / "enough").exists() else None


def ponder(*_):
    """As `dawdle`, in one piece."""
    while (result := dawdle()) is None:
        pass
    return result
