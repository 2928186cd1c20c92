"""The compiled searches. `engine.twin` has the same functions in readable Python."""
