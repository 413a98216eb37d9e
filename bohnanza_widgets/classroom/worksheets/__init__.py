"""Questions and rules on paper."""
