"""A short name for some values, which is the same on every computer."""

from hashlib import blake2b


def of(*parts: object) -> str:
    return blake2b(" ".join(map(str, parts)).encode(errors="backslashreplace"), digest_size=8).hexdigest()
