"""The inner loops of the searches, written twice behind the one interface in `interface.py`."""
