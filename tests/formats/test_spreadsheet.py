from pathlib import Path

import openpyxl
import pytest
from openpyxl.chart import BarChart

from fives.common.errors import InputError
from fives.formats.items import Choice
from support import read_words, without, write


def workbook(*extra_rows, chart=False):
    book = openpyxl.Workbook()
    book.active.title = "Answers"
    for row in [("Word", "Day"), ("piano", 1), ("lynch", 2), (False, 3), ("waltz", 4), *extra_rows]:
        book.active.append(row)
    book.create_sheet("Allowed").append(["lynch"])
    if chart:
        book.active.add_chart(BarChart())
    book.save("a.xlsx")
    return Path("a.xlsx")


def mended_sheets(path):
    content = without(read_words(path, Choice(key="answers")), {"lynch"})
    return [list(sheet.values) for sheet in openpyxl.load_workbook(write("b.xlsx", content))]


def test_sheets_are_lists_and_rows_are_lines():
    with pytest.raises(InputError, match="Answers, Allowed"):
        read_words(workbook())
    file = read_words(workbook(), Choice(key="Answers"))
    assert file.words == ["piano", "lynch", "false", "waltz"]
    assert file.lines_of({"lynch"}) == {"lynch": [3]}


def test_mending_takes_out_a_row_and_leaves_other_sheets():
    answers, allowed = mended_sheets(workbook())
    assert answers == [("Word", "Day"), ("piano", 1), (False, 3), ("waltz", 4)]
    assert allowed == [("lynch",)]


def test_rows_that_a_formula_names_stay_in_place():
    answers, _ = mended_sheets(workbook((None, "=B5")))
    assert answers[2:] == [(None, None), (False, 3), ("waltz", 4), (None, "=B5")]


def test_what_mending_would_lose_and_damage_are_refused():
    with pytest.raises(InputError, match="charts"):
        mended_sheets(workbook(chart=True))
    with pytest.raises(InputError, match="damaged workbook"):
        read_words(write("cut.xlsx", workbook().read_bytes()[:-200]))
