"""Make the manual's pictures by playing the demo in Chromium, at the width of a phone.

    uv run --group screenshots python docs/screenshots.py

It needs `chromium` on PATH. The demo's dice are seeded, so the pictures change only when the bot does.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

IMAGES = Path(__file__).with_name("images")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_WIDTH = 390
_HEIGHT = 1200  # taller than a phone, so that no message is cut off
_MARGIN = 20
_AT_REST = "simcordPreview.ready && !simcordPreview.pendingAction && !simcordPreview.pendingQuery"


class Phone:
    """The demo's page, worked only as a member would work it."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator(".channel-message")

    @property
    def board(self) -> Locator:
        """Older boards have lost their buttons."""
        return self.messages.filter(has=self._button("Screen")).last

    @property
    def latest(self) -> Locator:
        return self.messages.last

    def sit(self, viewer: str) -> None:
        picker = self.page.locator("#viewer-picker")
        [member] = picker.select_option(label=viewer)
        self.page.wait_for_function(f"member => simcordPreview.viewerId === member && {_AT_REST}", arg=member)

    def tap(self, label: str, message: Locator | None = None) -> None:
        with self._answered():
            (message or self.board).locator(self._button(label)).click()

    def pick(self, menu: int, option: str) -> None:
        self.latest.locator(".select-trigger").nth(menu).click()
        with self._answered():
            self.page.locator(".select-option:visible", has_text=re.compile(f"^{option}")).first.click()

    def slash(self, command: str, **required: str) -> None:
        self.page.locator("#channel-composer-input").fill(f"/{command}")
        self.page.locator(".command-entry").filter(has=self.page.get_by_text(f"/{command}", exact=True)).click()
        for option, value in required.items():
            self.page.locator(f"input[data-option={option}]").fill(value)
        self.wait()
        with self._answered():
            self.page.locator("#send-message").click()

    def step_until(self, up: str) -> None:
        """As the GM, tap Next until this combatant is up."""
        for _ in range(15):
            if f"▶ {up}" in self.board.inner_text():
                return
            self.tap("Next")
        raise SystemExit(f"{up} was never up.")

    def wait(self) -> None:
        self.page.wait_for_function(f"() => window.simcordPreview && {_AT_REST}")

    def photograph(self, message: Locator, name: str) -> None:
        """Only what the bot sent: no avatar, name or time."""
        message.scroll_into_view_if_needed()
        self.page.mouse.move(0, 0)
        self.page.evaluate("() => document.activeElement.blur()")
        parts = message.locator("> .message-content, > .message-components, > .message-attachments").all()
        boxes = [box for part in parts if (box := part.bounding_box())]
        left, top = min(box["x"] for box in boxes), min(box["y"] for box in boxes)
        width = max(box["x"] + box["width"] for box in boxes) - left
        height = max(box["y"] + box["height"] for box in boxes) - top
        shot = self.page.screenshot(clip={"x": left, "y": top, "width": width, "height": height})
        behind = self.page.locator("#channel-layout").evaluate("node => getComputedStyle(node).backgroundColor")
        picture = ImageOps.expand(Image.open(BytesIO(shot)).convert("RGB"), _MARGIN, behind)
        picture.quantize().save(IMAGES / name, optimize=True)
        print(IMAGES / name)

    def _button(self, label: str) -> Locator:
        return self.page.get_by_role("button", name=label, exact=True)

    @contextmanager
    def _answered(self) -> Iterator[None]:
        before = self.page.evaluate("() => simcordPreview.lastAction?.sequence ?? 0")
        yield
        self.page.wait_for_function(f"before => simcordPreview.lastAction?.sequence > before && {_AT_REST}", arg=before)


@contextmanager
def demo(browser: Browser, system: str) -> Iterator[Phone]:
    command = [sys.executable, "-m", "bot", "demo", "--system", system]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (url := re.search(r"http://\S+", process.stdout.readline())):
                raise SystemExit("The demo did not start.")
            with browser.new_context(viewport={"width": _WIDTH, "height": _HEIGHT}, device_scale_factor=2) as context:
                phone = Phone(context.new_page())
                phone.page.goto(url[0])
                phone.wait()
                yield phone
        finally:
            process.terminate()


def worldship(phone: Phone) -> None:
    phone.sit("Brannoc")
    phone.tap("Move+Melee")
    phone.sit("Ysolde")
    phone.tap("More…")
    phone.pick(1, "spell")
    phone.photograph(phone.latest, "panel.png")
    phone.tap("Declare", phone.latest)
    phone.sit("Sable")
    phone.photograph(phone.board, "worldship-declare.png")
    phone.tap("Ranged")
    phone.sit("GM")
    phone.tap("Roll")
    phone.step_until("Brannoc")
    phone.sit("Brannoc")
    phone.photograph(phone.board, "worldship-count.png")
    phone.tap("Attack")
    phone.photograph(phone.latest, "attack.png")
    phone.tap("Ogre", phone.latest)
    phone.photograph(phone.latest, "result.png")


def seconds(phone: Phone) -> None:
    phone.tap("Begin")
    phone.tap("Next")
    phone.step_until("Raider")
    phone.photograph(phone.board, "seconds.png")
    phone.tap("Again")
    phone.sit("Sable")
    phone.photograph(phone.latest, "blows.png")
    phone.slash("chart")
    expect(phone.latest.locator(".message-attachments img")).to_be_visible()
    phone.photograph(phone.latest, "chart.png")


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (path := shutil.which("chromium")):
        raise SystemExit("There is no chromium on PATH. Install it with your system's package manager.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser:
        yield browser


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with chromium() as browser:
        for system, play in (("worldship", worldship), ("seconds", seconds)):
            with demo(browser, system) as phone:
                play(phone)


if __name__ == "__main__":
    main()
