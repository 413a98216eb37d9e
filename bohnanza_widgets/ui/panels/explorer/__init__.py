"""The explorer: a table, with a tree of what-ifs and the tools around it."""
