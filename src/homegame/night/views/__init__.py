"""What a viewer is shown of a night, now and in replays."""
