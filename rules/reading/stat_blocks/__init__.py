"""Monsters as books print them: `finding` the blocks, reading their `fields` and `damage`, and making `foes`."""
