"""The state of a game and the rules that change it. It has no wording and reads no file."""
