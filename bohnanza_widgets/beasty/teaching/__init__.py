"""What Beasty Bar brings to lessons: goals, questions, mistakes and new exercises."""
