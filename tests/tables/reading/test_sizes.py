"""Samples of a large table, and the limits."""

import sys
import tracemalloc

import pytest
from tables.made_up import CLEAN, noise, table

from perceptron_from_scratch.tables import read_table, select
from perceptron_from_scratch.tables.reading import lines, number, split_unit


def test_a_sample_is_seeded_and_comes_from_the_whole_file(tmp_path):
    (tmp_path / "t.csv").write_text(table("t,x,y", lambda i: [i, noise(i), i // 500], 1000))
    first, again, other = (read_table(tmp_path / "t.csv", rows=100, seed=s) for s in (0, 0, 1))
    assert first == again != other and first.rows == sorted(first.rows)
    data = select(first)
    assert len(data.examples) == 100 and 35 < sum(label for _, label in data.examples) < 65
    assert data.features == ["x"]
    assert read_table(tmp_path / "t.csv", rows=5000) == read_table(tmp_path / "t.csv")


def test_memory_follows_the_sample(tmp_path):
    def peak(rows):
        (tmp_path / "t.csv").write_text(table("x,z,y", lambda i: [i / 8, i / 4, i % 2], rows))
        for cached in (number, split_unit):  # or other tests would decide when these grow
            cached.cache_clear()
        tracemalloc.start()
        read_table(tmp_path / "t.csv", rows=50)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(100)  # so that what is loaded only once is not counted
    assert peak(6000) < 1.5 * peak(1000)


@pytest.mark.parametrize("rows", [None, 20])
def test_equal_cells_share_one_string_which_python_is_free_to_drop(rows):
    text = table("x,y", lambda i: [1234.56789, i % 2], 40)
    first, *others = (row.cells[0] for row in read_table(text.encode(), rows=rows).rows)
    assert others and all(cell is first for cell in others)
    assert sys.intern(first.encode().decode()) is not first  # 3.12 keeps an interned one for ever


def test_the_limits(train, monkeypatch):
    monkeypatch.setattr("perceptron_from_scratch.tables.reading.table.MAX_ROWS", 39)
    assert "more than 39 rows" in train(CLEAN)
    assert train(CLEAN, "--rows", 30)["rows_used"] == 30
    text = CLEAN.replace("pear", "梨")
    monkeypatch.setattr(lines, "MAX_BYTES", len(text))
    assert "too large" in train(text, "--rows", 30)
