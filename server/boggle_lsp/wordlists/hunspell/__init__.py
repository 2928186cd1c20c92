"""Lists the words of a Hunspell dictionary, from its stems (.dic) and its rules (.aff)."""
