"""Run the chosen groups of benchmarks, or all of them."""

import argparse
import os
import platform
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from pkgutil import iter_modules

from tools import benchmarks
from tools.benchmarks.timing import HEADER, Race

HELPERS = {"__main__", "timing", "inputs", "corpora"}
PACKAGES = ["numpy", "pandas", "pyarrow", "scikit-learn"]


def main() -> None:
    groups = [m.name for m in iter_modules(benchmarks.__path__) if m.name not in HELPERS]
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(groups))
    parser.add_argument(
        "--tables", type=Path, metavar="FOLDER", help="more CSV files for the group accuracy"
    )
    arguments = parser.parse_args()
    chosen, options = arguments.groups or groups, {"accuracy": [arguments.tables]}
    if arguments.tables and not any(arguments.tables.glob("*.csv*")):
        parser.error(f"there is no CSV file in {arguments.tables}")
    if unknown := [name for name in chosen if name not in groups]:
        parser.error(f"there is no group {unknown[0]!r}; choose from {', '.join(groups)}")

    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()},")
    print(", ".join(f"{name} {version(name)}" for name in PACKAGES))
    for name in chosen:
        print(f"\n## {name}\n", flush=True)
        previous = None
        for result in import_module(f"{benchmarks.__name__}.{name}").run(*options.get(name, [])):
            if isinstance(result, Race) and not isinstance(previous, Race):
                print(HEADER)
            print(result, flush=True)
            previous = result


if __name__ == "__main__":
    main()
