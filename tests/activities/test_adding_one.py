"""The manual's drill and game, each added as a folder and one line, work everywhere."""

import shutil

import pytest

from tests.activities import manual

pytestmark = pytest.mark.timeout(900)


@pytest.fixture
def package(tmp_path):
    return manual.copy_with_toys(tmp_path)


def test_each_is_its_own_folder_and_one_line():
    assert {name.partition("/")[0] for name in manual.FILES} == {"claps", "hopscotch"}
    assert [line.count("\n") for line in manual.LINES.values()] == [1, 1]
    assert len(manual.FILES) + len(manual.LINES) == manual.PAGE.count("\n```\n")


@pytest.mark.install
def test_they_work_everywhere_and_can_be_taken_out_again(package):
    record = package / "record"
    manual.run_tests(package, "with_toys.py", TOYS_RECORD=record)
    shutil.copy(manual.ROOT / "trainer/registry.py", package / "trainer/registry.py")
    manual.run_tests(package, "toys_removed.py", TOYS_RECORD=record)


@pytest.mark.browser
def test_they_are_served_and_fit_the_home_page(package):
    manual.run_tests(package, "toys_in_a_browser.py")
