"""The searches in readable Python: the reference in tests, and the fallback without a compiler."""
