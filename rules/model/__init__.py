"""The fight as a value: its combatants, their figures, the house rules, and who may know what."""
