"""The text form: its parser, its writer and its editor."""
