"""Goals to reach from a position: making, proving, rating and trying them."""
