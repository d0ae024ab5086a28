"""Builds the static site and serves it. Nothing here runs as part of the app."""
