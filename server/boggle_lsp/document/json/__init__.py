"""The JSON form: its parser, its writer and its editor."""
