"""Dice notation, throws, open dice and distributions."""
