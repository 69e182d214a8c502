"""Run a script with discord.py pointed at a loopback port, and at nothing else: launch.py PORT SCRIPT [ARGUMENT...]."""

import asyncio
import os
import runpy
import sys
from functools import partialmethod

import discord
import discord.gateway
import discord.http
import discord.state
import yarl


def refuse_other_hosts(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", "::1", "localhost", None):
        raise RuntimeError(f"refused to reach {host}")


def launch(port, *command):
    sys.argv = list(command)
    sys.addaudithook(refuse_other_hosts)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    # The fake needs neither of discord.py's waits: 5 s between logins, and 2 s for the last server to arrive.
    discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
    state = discord.state.ConnectionState
    state.__init__ = partialmethod(state.__init__, guild_ready_timeout=0.05)
    runpy.run_path(sys.argv[0], run_name="__main__")


def launch_forked(arguments, folder, environment, output):
    with output:
        for descriptor in (1, 2):
            os.dup2(output.fileno(), descriptor)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    launch(*arguments)


if __name__ == "__main__":
    launch(*sys.argv[1:])
