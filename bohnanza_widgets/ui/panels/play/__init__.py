"""Playing a whole game, with bots or with people who share the device."""
