"""Draw the PNG icons from logo.svg, with Chromium: `python tools/icons.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).resolve().parent.parent / "euchre_league/base/static/base"
# Name: pixels, margin round the logo in per cent, corner radius in per cent.
# A phone cuts a maskable icon to its own shape, and spares only the middle 80%.
ICONS = {
    "icon-32": (32, 3, 20),
    "icon-192": (192, 12, 20),
    "icon-512": (512, 12, 20),
    "icon-maskable-192": (192, 19, 0),
    "icon-maskable-512": (512, 19, 0),
}


def main() -> None:
    logo = (STATIC / "logo.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, margin, radius) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f'<div style="position:fixed;inset:0;display:grid;background:#14513a;'
                f'padding:{margin}%;border-radius:{radius}%">{logo}</div>'
            )
            page.screenshot(path=STATIC / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
