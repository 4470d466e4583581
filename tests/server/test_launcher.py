import pytest

from euchre_league.server import launcher


def test_packages_are_installed_again_only_after_a_change_or_a_failure(tmp_path, capfd):
    venv, requirements = tmp_path / ".venv", tmp_path / "requirements.txt"

    def installs(text):
        requirements.write_text(f"--no-index\n{text}")
        launcher.prepare(venv, requirements)
        return "Installing requirements.txt" in capfd.readouterr().err

    assert installs("pip")
    assert not installs("pip")
    with pytest.raises(SystemExit, match="could not be installed"):
        installs("not a requirement")
    capfd.readouterr()
    assert installs("pip")
