"""Game and house files: their schema, loading, checking and prose."""
