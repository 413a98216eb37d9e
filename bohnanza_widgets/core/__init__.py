"""What every game shares: the protocol, states, events, rules, the tree, studies and files."""
