"""Writes the files that tell the browser client what Python knows. Run `python -m generate`."""
