"""Write the penguins again as an untidy spreadsheet export: `python -m tools.messy`."""

import random

import pandas as pd

from nbkit.data.bundle import bundled
from nbkit.data.datasets import load

SHEET = bundled("datasets") / "messy" / "penguins-field-sheet.csv"
MEASUREMENTS = ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
TAGS = {"Adelie": ["K1", "K2"], "Chinstrap": ["M1", "M2"], "Gentoo": ["R1", "R2"]}
ENTERED_TWICE = 12


def field_records() -> pd.DataFrame:
    """Add the made-up columns to the real penguins, and enter some birds twice."""
    draw = random.Random(10)
    birds = load("penguins")
    birds["date"] = [f"{draw.randint(9, 30):02}.11.{year}" for year in birds["year"]]
    birds["station"] = "Palmer"
    birds["tag"] = [draw.choice(TAGS[species]) for species in birds["species"]]
    twice = draw.sample(list(birds.dropna().index), ENTERED_TWICE)
    birds = birds.loc[sorted([*birds.index, *twice])]
    birds["id"] = [f"{number:04}" for number in range(1, len(birds) + 1)]
    return birds[["id", "date", "station", "island", *MEASUREMENTS, "sex", "tag", "species"]]


def field_sheet() -> str:
    """Type the records up as a hurried person with a European spreadsheet would."""
    draw = random.Random(11)

    def word(value: str) -> str:
        slips = [value.upper(), value.lower(), f"{value} ", f" {value}"]
        return draw.choice(slips) if draw.random() < 0.12 else value

    def number(value: float) -> str:
        return "n/a" if pd.isna(value) else f"{value:g}".replace(".", ",")

    birds = field_records()
    cells = birds.fillna({"sex": ""})
    cells[MEASUREMENTS] = cells[MEASUREMENTS].map(number)
    cells[["island", "sex", "species"]] = cells[["island", "sex", "species"]].map(word)

    def row(**filled: str) -> list[str]:
        return [filled.get(name, "") for name in cells]

    records = cells.to_numpy().tolist()
    rows = [
        row(id="Penguin field sheet 2007-2009"),
        row(),
        list(cells),
        *records[:150],
        row(),
        *records[150:],
        row(id="Total", body_mass_g=f"{birds['body_mass_g'].sum():.0f}"),
    ]
    return "".join(";".join(row) + "\n" for row in rows)


if __name__ == "__main__":
    SHEET.parent.mkdir(exist_ok=True)
    SHEET.write_text(field_sheet(), encoding="utf-8", newline="\n")
