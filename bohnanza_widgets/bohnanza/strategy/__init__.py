"""What is known about playing Bohnanza well: the bots, their advice, and the trade explainer."""
