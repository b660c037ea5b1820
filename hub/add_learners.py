"""Make an account for each learner, let it into the hub, and print its password."""

import argparse
import os
import pwd
import re
import secrets
import subprocess
from pathlib import Path

GROUP = "nbkit-learners"  # The group that jupyterhub_config.py lets in.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that looks like another on paper.


def check(names: list[str], homes: Path) -> None:
    """Refuse the whole list if any name will not do, so that no account is changed."""
    taken = {account.pw_name for account in pwd.getpwall()}
    for name in names:
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,31}", name):
            raise ValueError(
                f"{name!r} cannot be an account's name. Start with a letter, and use up to 32 of "
                "a to z, 0 to 9, - and _."
            )
        if name in taken:
            raise ValueError(f"The name {name} is taken. Choose another.")
        if (homes / name).exists():
            raise ValueError(f"{homes / name} holds someone's work. Choose another name.")
        taken.add(name)


def add(name: str, homes: Path) -> str:
    """Make an account with a private home folder and no login shell. Return its password."""
    password = "-".join("".join(secrets.choice(LETTERS) for _ in range(4)) for _ in range(3))
    home = ["--create-home", "--base-dir", str(homes), "--skel", os.devnull]
    rights = ["--key", "HOME_MODE=0700", "--shell", "/usr/sbin/nologin", "--groups", GROUP]
    subprocess.run(["useradd", *home, *rights, name], check=True)
    subprocess.run(["chpasswd"], input=f"{name}:{password}\n", encoding="utf-8", check=True)
    return password


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", metavar="NAME")
    parser.add_argument("--homes", default="/home/learners", help="default: %(default)s")
    options = parser.parse_args()
    homes = Path(options.homes).resolve()
    if os.geteuid() != 0:
        parser.error("Only root can make accounts. Run this with sudo.")
    try:
        check(options.names, homes)
        os.umask(0o022)  # Each learner has to pass through this folder to reach their own.
        homes.mkdir(parents=True, exist_ok=True)
        subprocess.run(["groupadd", "--force", GROUP], check=True)
        for name in options.names:
            print(name, add(name, homes), flush=True)
    except (ValueError, OSError, subprocess.CalledProcessError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
