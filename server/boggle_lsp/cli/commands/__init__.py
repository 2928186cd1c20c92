"""One module a subcommand. Each has `run(arguments, services)`, which returns the exit status."""
