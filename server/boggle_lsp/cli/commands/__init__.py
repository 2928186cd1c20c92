"""One module a subcommand, each with `run(arguments) -> exit status`."""
