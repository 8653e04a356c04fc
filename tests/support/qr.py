"""Reading a QR code off a page, as a phone's camera would."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect


def scan(image):
    """Return the text of the QR code in an `<img>`, from its pixels."""
    expect(image).to_have_attribute("src", re.compile("^blob:"))
    image.evaluate("(image) => image.decode()")
    return zxingcpp.read_barcode(Image.open(io.BytesIO(image.screenshot()))).bytes.decode()
