"""The floor for speed: a discord.py bot whose /next only commits one small row and answers."""

import os
import sqlite3

import discord

client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)
client.setup_hook = tree.sync
database = sqlite3.connect("idle.db", isolation_level=None)
database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE seen (id INTEGER)")


@tree.command(name="next")
async def save_and_answer(interaction):
    database.execute("INSERT INTO seen VALUES (?)", (interaction.id,))
    await interaction.response.send_message("Melee 1 · Second 1")


@client.event
async def on_ready():
    print("Ready, on no servers", flush=True)


client.run(os.environ["DISCORD_TOKEN"])
