"""From a file's text to its struct, and back."""
