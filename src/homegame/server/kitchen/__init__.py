"""Routes for people who play with real cards and chips. They need no table and no seat."""

from starlette.routing import BaseRoute

from homegame.server.kitchen import catalogue, chips, referee, tournament

routes: list[BaseRoute] = [*catalogue.routes, *referee.routes, *chips.routes, *tournament.routes]
