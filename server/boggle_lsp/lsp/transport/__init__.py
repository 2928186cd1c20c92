"""Frames, request lifetimes and the lifecycle, where stock pygls departs from the protocol."""
