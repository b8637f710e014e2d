"""Routes for inventing games and editing house rules. Drafts live in the browser; only the owner saves."""

from starlette.routing import BaseRoute

from homegame.server.workshop import games, houses

routes: list[BaseRoute] = [*games.routes, *houses.routes]
