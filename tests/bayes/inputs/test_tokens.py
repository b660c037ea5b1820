import subprocess
import sys

import pytest

from nbkit import tokenize


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("I owe u $5", ["i", "owe", "u", "$", "5"]),
        ("'don't' don’t DONʼT", ["don't"] * 3),
        ("Café cafe\u0301 CAFÉ", ["café"] * 3),
        ("Straße STRASSE", ["strasse"] * 2),
        ("मीठा पानी", ["मीठा", "पानी"]),
        ("snake_case e-mail", ["snake", "case", "e", "mail"]),
        ("hy\xadphen\xa0space", ["hyphen", "space"]),
        ("ok👍🏽❤️❤🇬🇧👨‍👩‍👧", ["ok", "👍🏽", "❤", "❤", "🇬🇧", "👨‍👩‍👧"]),
        ("win奖品吗。好", ["win", "奖品", "品吗", "好"]),
        ("コーヒー", ["コー", "ーヒ", "ヒー"]),
        ("กินข้าว", ["กิน", "นข้", "ข้า", "าว"]),
        (" ?! ", []),
    ],
)
def test_tokens(text, tokens):
    assert tokenize(text) == tokens


def test_a_list_is_refused_with_advice():
    with pytest.raises(TypeError, match="for message in messages"):
        tokenize(["win", "cash"])


def test_the_light_modules_do_not_import_scikit_learn():
    modules = "nbkit.bayes.inputs.tokens, nbkit.bayes.smoothing, nbkit.views.explanation"
    code = f"import sys, {modules}; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
