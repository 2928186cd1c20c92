"""What every layer may use: JSON types, the wording of messages, reading and writing files."""
