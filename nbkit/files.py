"""Write a file whole or not at all, and never over another unless the caller says so."""

import os
import secrets
import shutil
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO


def write_whole(path: Path, content: bytes, *, replace: bool = False, mode: int = 0o666) -> Path:
    """Write under a hidden name, and give the file its own name only once it is complete.

    So neither a full disk nor a killed process leaves half a file. A name that is taken raises
    `FileExistsError`, unless `replace` is set. With `mode=0o600`, other accounts cannot read it.
    """
    draft = path.with_name(f".nbkit-{secrets.token_hex(8)}.part")
    try:
        path.parent.mkdir(exist_ok=True)
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        is_written = _move(draft, path, replace)
    except OSError as error:
        raise OSError(
            f"{path} could not be saved: {error.strerror}. "
            "Check that the disk has room, and that you may write in that folder."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    if not is_written:
        raise FileExistsError(f"{path} exists. Choose another name.")
    return path


def write_numbered(path: Path, content: bytes) -> Path:
    """Write `name-1.csv` for `name.csv`, or take the first number after that which is free."""
    for number in count(1):
        numbered = path.with_stem(f"{path.stem}-{number}")
        with suppress(FileExistsError):
            if not numbered.exists():
                write_whole(numbered, content)
                break
    return numbered


def append_lines(file: BinaryIO, lines: bytes) -> None:
    """Add to a file that was opened with "a+b". A torn last line does not spoil the new ones."""
    file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
    after_torn_line = file.read(1) not in (b"", b"\n")
    file.write(b"\n" * after_torn_line + lines)
    file.flush()


def _move(draft: Path, path: Path, replace: bool) -> bool:
    """Give the draft its name, and say whether that was allowed."""
    if replace:
        with suppress(OSError):
            shutil.copymode(path, draft)  # A private file stays private.
        draft.replace(path)
        return True
    try:
        path.hardlink_to(draft)  # Unlike a rename, this fails if the name is taken.
    except OSError:
        if os.path.lexists(path):
            return False
        draft.rename(path)  # Memory sticks and some shared drives have no links.
    return True
