"""Reading the files that GMs bring, and writing the ones that they take away."""
