"""What Bohnanza brings to lessons: goals, questions, mistakes and new exercises."""
