"""Speed, memory and durability of the real process. docs/performance.md gives the methods and the results."""
