"""What a class does at the same time: polls and shared tables."""
