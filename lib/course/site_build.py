"""Where a notebook that is being built into the site leaves pictures and data."""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import Any

from lib._support.paths import FRAMES_VARIABLE

FRAMES_URL = "../_frames"
DATA_URL = "../_runtime/data"


def frames_folder() -> Path:
    """Where the book build collects the explorers' pictures."""
    return Path(os.environ[FRAMES_VARIABLE])


def publish_json(value: Any) -> str:
    """The address from which a page can fetch this value when it needs it."""
    content = json.dumps(value, allow_nan=False, separators=(",", ":")).encode()
    name = f"{sha256(content).hexdigest()[:16]}.json"
    (frames_folder() / name).write_bytes(content)
    return f"{DATA_URL}/{name}"
