"""The XP for the foes of a fight, and each character's share."""

from rules.model.encounter import Encounter


def awards(encounter: Encounter) -> list[str]:
    """The lines that tell the GM of the total and of each share."""
    total = encounter.xp_removed + sum(one.xp_earned for one in encounter.combatants.values())
    if not total:
        return []
    halves = _half_shares(encounter)
    lines = [f"{total:,} XP for the foes who are down or have surrendered."]
    for name, count in halves.items():
        share = total * count // sum(halves.values())
        lines.append(f"{name}: {share:,} XP{'' if count == 2 else ', a half share'}")
    return lines


def _half_shares(encounter: Encounter) -> dict[str, int]:
    """Two for a member's first character, and one for each further one, which is a henchman."""
    halves, members = {}, set()
    for one in encounter.combatants.values():
        if not one.foe:
            halves[one.name] = 1 if one.owner and one.owner in members else 2
            members.add(one.owner)
    return halves
