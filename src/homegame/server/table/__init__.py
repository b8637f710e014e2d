"""Tables on the network: their sockets, screens and bots."""
