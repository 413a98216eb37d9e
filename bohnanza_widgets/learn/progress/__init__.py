"""What a learner has done and knows, and where that is kept."""
