"""What every game shares: the clock, declarations, health and effects."""
