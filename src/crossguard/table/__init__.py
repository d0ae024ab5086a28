"""What a table remembers: the roster, the fight, the log and their saves."""
