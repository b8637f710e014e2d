"""`python -m homegame` is the `homegame` command."""

from homegame.cli import main

if __name__ == "__main__":  # worker processes import this module again
    main()
