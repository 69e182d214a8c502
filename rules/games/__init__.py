"""WHAT HAPPENS when someone acts."""
