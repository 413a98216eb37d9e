"""Why an answer was wrong, and what an answer shows."""
