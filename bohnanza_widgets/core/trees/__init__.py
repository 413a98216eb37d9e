"""The tree of what-ifs, the cards that are unknown in it, and the studies that store it."""
