"""Finding words on boards. A search that runs out of budget raises, and never says "not found"."""
