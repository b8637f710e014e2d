"""Requests and replies: the guard, the client's files, and the routes that need no socket."""
