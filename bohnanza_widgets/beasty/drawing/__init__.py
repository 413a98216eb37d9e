"""How Beasty Bar looks: live, in a still picture, in the editor and on paper."""
