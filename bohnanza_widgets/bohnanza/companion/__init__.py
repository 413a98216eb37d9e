"""The helper for a real game of Bohnanza."""
