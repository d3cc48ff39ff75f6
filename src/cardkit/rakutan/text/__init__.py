"""The wording of events, actions, prompts, refusals and the game's terms."""
