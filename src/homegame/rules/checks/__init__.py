"""What the schema cannot say: whether a file makes sense, and whether its game can be played to the end."""
