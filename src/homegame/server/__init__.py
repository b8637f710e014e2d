"""The table on the network: HTTP and WebSocket around `night`, and the files of the browser client."""
