"""Finding what a channel holds: its campaign, and its latest fight."""

from dataclasses import replace

from bot.records import Campaign, Fight, Server
from bot.requests.request import Caller
from rules.roster.party import follow


def find_place(caller: Caller, server: Server, fight: Fight | None) -> tuple[Campaign | None, Fight | None]:
    """The campaign of the caller's channel, and its latest fight there, which may have ended."""
    campaign_id = server.channels.get(caller.channel) or server.channels.get(caller.parent or 0)
    is_an_errand = not caller.member
    # A running fight decides. So does an ended one for the bot's own errands, which come for that fight.
    if fight and fight.campaign in server.campaigns and (is_an_errand or not fight.encounter.ended):
        campaign_id = fight.campaign
    campaign = server.campaigns.get(campaign_id or 0)
    if fight is None or fight.campaign != campaign_id:
        return campaign, None
    return campaign, in_step_with(campaign, fight)


def in_step_with(campaign: Campaign | None, fight: Fight) -> Fight:
    """The fight with the house rules and the party as they are now, since any channel may have changed them."""
    if campaign is None:
        return fight
    encounter = follow(fight.encounter, campaign.party).encounter
    if encounter.combatants is not fight.encounter.combatants:
        fight = replace(fight, followed=True)
    if encounter.house != campaign.house:
        encounter = replace(encounter, house=campaign.house)
    return fight if encounter is fight.encounter else replace(fight, encounter=encounter)
