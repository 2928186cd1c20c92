"""The JSON form: its parser, its reader and its editor."""
