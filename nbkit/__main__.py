"""`python -m nbkit` is the `nbkit` command."""

from nbkit.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
