"""The icon and the installer's picture, drawn from the parlour's own SVG."""

from pathlib import Path

from PIL import Image

from tools.windows.toolchain import ROOT, WORK, run, tool

SVG = ROOT / "src/sobremesa/web/static/shared/icon.svg"
ICON_SIDES = (256, 64, 48, 32, 24, 16)
PANEL, CREAM = (328, 628), "#f7efdf"  # Twice the installer's own size, for dense screens.


def draw_icon(path: Path) -> None:
    """Write an `.ico` with each size drawn afresh, so that the small ones are sharp."""
    largest, *others = images = [_drawn(side) for side in ICON_SIDES]
    largest.save(path, sizes=[image.size for image in images], append_images=others)


def draw_panel(path: Path) -> None:
    """Write the `.bmp` that stands beside the installer's first and last pages."""
    panel, cup = Image.new("RGB", PANEL, CREAM), _drawn(200)
    panel.paste(cup, ((panel.width - cup.width) // 2, panel.height // 4), cup)
    panel.save(path)


def _drawn(side: int) -> Image.Image:
    path = WORK / f"icon-{side}.png"
    run(tool("resvg"), "--quiet", f"--width={side}", SVG, path)
    return Image.open(path)
