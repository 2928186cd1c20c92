"""Filling the wildcards of a board so that it meets some constraints."""
