"""The pages of a class, and the panels on them."""
