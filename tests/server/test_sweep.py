from euchre_league.celery import app
from euchre_league.server.tasks import run_sweeps


def test_a_sweep_that_fails_holds_up_no_other(db, monkeypatch, caplog):
    swept = []
    monkeypatch.setitem(app.tasks, "a.sweep", lambda: 1 / 0)
    monkeypatch.setitem(app.tasks, "b.sweep", lambda: swept.append("b"))
    run_sweeps()
    assert swept == ["b"] and "a.sweep failed" in caplog.text
