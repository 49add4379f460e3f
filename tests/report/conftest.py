import pytest

from support import fives


@pytest.fixture(scope="session")
def standard_page(tmp_path_factory):
    page = tmp_path_factory.mktemp("report") / "report.html"
    fives("report", "--out", page)
    return page
