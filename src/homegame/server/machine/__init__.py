"""The host's computer: its adapters, its listening socket, its name, a tunnel to it, and its sleep."""
