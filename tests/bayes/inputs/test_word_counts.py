import string
import sys
import threading
import unicodedata
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

import pyarrow as pa
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from nbkit import tokenize
from nbkit.bayes.inputs import cutting, word_counts

ASCII = string.punctuation + "aaaBB11   '$_-.=<\n\x00\x1f"
LETTERS = "éÉЯяΣςᾼİßǅ²𐐀한\u1112\u1161\u11ab"
UNSPACED = "免费领𠮷コーกิ\uf900\u3099"
OTHERS = "«。\xa0’ʼ£\u0301\u0338\u0342\u0345\u200d\xad\ufe0f😀🏽🇬"
TEXT = st.one_of(
    st.text(ASCII + LETTERS + UNSPACED + OTHERS, max_size=12),
    st.text("aЯ免费𠮷。 ", max_size=12),  # Nothing here is left to the tokeniser.
    st.text(max_size=6),
)


@settings(max_examples=200, deadline=None)
@given(st.lists(TEXT, min_size=1, max_size=6), st.sampled_from([None, 24, 999]))
@example(["", "", "?!", ""], 24)
@example(["", "\u1112\u1161\u11ab 한", "🇬🇧", "Α\u0342\u0345"], 999)
def test_fast_counting_equals_tokenising_each_message(messages, batch_bytes):
    column = pa.array(messages, pa.large_string())[1:]
    with pytest.MonkeyPatch.context() as patch:
        if batch_bytes:
            patch.setattr(word_counts, "FEW_BYTES", -1)
            patch.setattr(word_counts, "BATCH_BYTES", batch_bytes)
        words, matrix = word_counts.count_words(column)
        listed, rows, tokens = word_counts.list_words(column)
    expected = [tokenize(message) for message in messages[1:]]
    assert words.to_pylist() == listed == list(dict.fromkeys(chain(*expected)))
    assert [[listed[t] for t in tokens[rows == i]] for i in range(len(column))] == expected
    counted = [{w: n for w, n in zip(listed, row, strict=True) if n} for row in matrix.toarray()]
    assert counted == list(map(Counter, expected))
    assert matrix.nnz == sum(map(len, counted))  # Presence needs one entry for each word.


@pytest.mark.thorough
@pytest.mark.parametrize("around", ["{0}", "Я{0}{0}é", "免{0}费{0}", "\u1112{0}하{0}"])
def test_every_character_is_cut_as_the_tokeniser_cuts_it(around):
    characters = map(chr, range(128, sys.maxunicode + 1))
    pieces = [around.format(c) for c in characters if unicodedata.category(c) != "Cs"]
    words = cutting.into_words(pa.array(pieces, pa.large_string()))
    assert words.to_pylist() == list(map(tokenize, pieces))


def test_threads_are_used_only_with_cores_to_spare_and_never_by_a_worker(monkeypatch):
    def is_shared():
        return threading.get_ident() not in word_counts._each(lambda _: threading.get_ident(), "ab")

    monkeypatch.setattr(pa, "cpu_count", lambda: 2)
    assert is_shared()
    with ThreadPoolExecutor(1) as worker:
        assert not worker.submit(is_shared).result()
    monkeypatch.setattr(pa, "cpu_count", lambda: 1)
    assert not is_shared()
