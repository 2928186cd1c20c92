"""What could be typed at the cursor: keys, values, snippets and the board's words."""
