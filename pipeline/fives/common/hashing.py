"""The hash behind daily words and challenge codes. It is fixed for good."""

import hashlib


def stable_hash(purpose: object, value: object) -> int:
    return int.from_bytes(hashlib.sha256(f"fives/{purpose}/{value}".encode()).digest()[:8])
