"""The rules that a puzzle can set, one a module. `registry.py` lists them."""
