"""Explore: attacks, kill rolls and combat manoeuvres."""
