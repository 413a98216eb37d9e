"""How Bohnanza looks: the live board and the still picture."""
