"""The host's computer: its network adapters, its listening socket, and its sleep."""
