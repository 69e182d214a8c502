"""A stand-in for a campaign whose own row is damaged, so that the damage costs that row and nothing else."""

from collections.abc import Sequence

from bot.records import Campaign
from rules.model.character import Character
from rules.model.encounter import Encounter


def recovered(campaign: int, gms: Sequence[int], latest: Encounter | None) -> Campaign:
    """The campaign as far as its latest fight shows it. Its next save takes the damaged row's place."""
    name = f"Recovered {campaign % 10_000:04}"
    if latest is None:
        return Campaign(campaign, name, "classic", tuple(gms))
    party = (
        Character(one.name, one.stats.rested(), one.owner, one.borrower, one.away, id=one.character)
        for one in latest.combatants.values()
        if not one.foe
    )
    return Campaign(campaign, name, latest.system, tuple(gms), house=latest.house, party=tuple(party))
