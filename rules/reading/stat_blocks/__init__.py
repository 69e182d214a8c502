"""Monsters as books print them. Any source is first cut into `Block`s, and `foes.read_blocks` reads them all alike."""
