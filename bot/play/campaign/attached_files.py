"""Reading a file that comes in place of pasted foes, in a form or in a message."""

from collections.abc import Callable

from bot.files.bestiary import Reading, read_attached
from bot.files.kinds import LARGEST_FILE
from bot.requests.context import Context
from bot.requests.request import Outcome, Request, Upload
from bot.requests.worker import UPLOADS, check_size
from rules.reading.stat_blocks.fields.scales import Scale
from rules.refusal import Refusal


def read_then(
    context: Context, upload: Upload, scale: Scale | None, then: Callable[[str | Reading], Request]
) -> Outcome:
    """Read the file with no lock held, and go on with the request that `then` makes of its text or its foes."""
    check_size(upload, LARGEST_FILE)
    vocabulary = context.campaign.vocabulary

    def read(data: bytes) -> str | Reading:
        return read_attached(upload.name, data, vocabulary, scale)

    async def work() -> Request:
        return then(await UPLOADS.read(context.caller.server, upload, read))

    return Outcome(work=work)


def check_not_both(foes: str | None, upload: Upload | None) -> None:
    if foes and upload:
        raise Refusal("That has both typed foes and a file, so nothing changed. Send one at a time.")
