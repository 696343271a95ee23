"""A short name for the present code of some packages. This module does not load Numba."""

import hashlib
from pathlib import Path

ROOT = Path(__file__).parent.parent


def fingerprint(*packages: str, suffixes: tuple[str, ...] = (".py", ".npz")) -> str:
    """It changes with every source file and file of weights in these packages of marias."""
    digest = hashlib.sha256()
    for package in packages:
        for file in sorted((ROOT / package).rglob("*")):
            if file.suffix in suffixes:
                digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
