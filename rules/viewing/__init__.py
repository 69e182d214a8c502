"""What a viewer may know of a fight, and what can be worked out from that alone."""
