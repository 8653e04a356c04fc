"""Fingerprints, which prove that a hidden thing was fixed early; and tables' codes."""

import hashlib
import json
from random import Random
from typing import Annotated

from pydantic import Field

Salt = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels: no words, and no O or I to misread.
CODE_LENGTH = 5


def draw_code(chance: Random) -> str:
    """Make a table code that is easy to read aloud and to type."""
    return "".join(chance.choices(CODE_LETTERS, k=CODE_LENGTH))


def new_salt(chance: Random) -> str:
    """Draw 128 bits, so that a small secret cannot be found by trying every one."""
    return f"{chance.getrandbits(128):032x}"


def fingerprint(salt: str, fact: object) -> str:
    """Return the SHA-256 of the salt, a colon and the fact as compact JSON with sorted keys."""
    text = json.dumps(fact, separators=(",", ":"), sort_keys=True)
    return hashlib.sha256(f"{salt}:{text}".encode()).hexdigest()
