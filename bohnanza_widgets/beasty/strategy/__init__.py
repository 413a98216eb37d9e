"""What the bots and the coach know about playing Beasty Bar well."""
