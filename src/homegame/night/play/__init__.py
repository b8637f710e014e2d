"""What happens at a table: seats, calling a game, hands, votes, chat, settings and timers."""
