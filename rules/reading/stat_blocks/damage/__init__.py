"""A block's weapons, which several of its cells describe together. The way in is `weapons`."""
