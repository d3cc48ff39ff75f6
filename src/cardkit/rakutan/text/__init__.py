"""The wording of events, actions, prompts and refusals."""
