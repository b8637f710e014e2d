"""One module for each command, named after it.

A module's `command` function is the command: Typer reads its options from the signature and its help from
the docstring. Heavy imports go inside the function, because `--help` imports every module here.
"""
