import pytest

from tests.support.server import Server, wait_until
from tests.support.stores import attempt
from trainer.store.backup import backups
from trainer.store.record import attempts

pytestmark = pytest.mark.faults


@pytest.mark.server
def test_a_server_backs_up_by_itself_and_a_restore_gives_the_same_reports(tmp_path):
    old, new = Server(tmp_path / "old"), Server(tmp_path / "new")
    _, (ada, ben, _) = old.add_class()
    attempts.add(old.store, [attempt(str(n), (ada, ben)[n % 2], n % 3 > 0) for n in range(40)])
    with old:
        (backup,) = wait_until(lambda: list(backups.folder_of(old.store).glob("automatic-*")), 90)
        assert "is running" in old.run("restore", backup, "--replace").stderr
        assert "there already" in old.run("backup", backup).stderr

    assert new.run("restore", backup).returncode == 0
    for report in ("attempts", "summary"):
        before, after = (one.run("export", report, "--class", "Oak").stdout for one in (old, new))
        assert "Ada" in before
        assert after == before
    new.close()
