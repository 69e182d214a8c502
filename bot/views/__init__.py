"""A view of the fight, or of a campaign, as a message. Nothing here talks to Discord or to the store."""
