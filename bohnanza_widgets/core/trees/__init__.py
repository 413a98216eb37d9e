"""The tree of what-ifs, entering its moves, and snapshots of its positions."""
