"""What every game and every widget share: the protocol, events, errors, the tree, language and markup."""
