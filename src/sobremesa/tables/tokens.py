"""Table codes, and the tokens that hold seats. Only hashes of tokens and keys are stored."""

import base64
import hashlib
import hmac
import secrets
from dataclasses import replace

from sobremesa.engine.fingerprints import CODE_LENGTH as CODE_LENGTH
from sobremesa.engine.fingerprints import CODE_LETTERS as CODE_LETTERS
from sobremesa.engine.fingerprints import draw_code
from sobremesa.store.schema import Seat


def new_code() -> str:
    """Make a table code that nobody can foresee."""
    return draw_code(secrets.SystemRandom())


def read_code(text: str) -> str:
    """Tidy a code as people type it: in any case, with spaces or dashes."""
    return "".join(filter(str.isalnum, text)).upper()


def digest(secret: str) -> str:
    """Hash a token, a key or a move."""
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


def issue(seat: Seat, key: str | None = None) -> tuple[Seat, str]:
    """Give a seat a new token, which ends its old one. With a key, it can be had again."""
    seat = replace(seat, key_hash=digest(key) if key else None, nonce=secrets.token_hex(16))
    token = recover(seat, key or secrets.token_hex(16))
    return replace(seat, token_hash=digest(token)), token


def recover(seat: Seat, key: str) -> str:
    """Work a seat's token out from its key: neither the key nor the database alone gives it."""
    code = hmac.digest(key.encode(errors="surrogatepass"), str(seat.nonce).encode(), "sha256")
    return base64.urlsafe_b64encode(code[:18]).decode()
