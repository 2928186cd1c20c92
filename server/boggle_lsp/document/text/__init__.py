"""The text form: its parser and its editor."""
