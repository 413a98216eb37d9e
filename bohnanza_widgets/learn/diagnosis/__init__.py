"""A question, its answer, and why another answer was wrong."""
