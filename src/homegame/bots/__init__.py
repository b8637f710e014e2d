"""Players that see only the rules and their own seat's view. `policies.make_policy` makes one by name."""
