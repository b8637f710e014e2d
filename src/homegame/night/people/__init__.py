"""Who somebody is: his tokens, and the names that he types."""
