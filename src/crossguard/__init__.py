"""Crossguard: the rules, odds and screens of a tabletop combat aid."""
