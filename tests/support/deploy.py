"""deploy/as-euchre, installed for whoever runs the tests."""

import getpass

from tests.support.processes import ROOT


def install_as_euchre(folder, settings):
    """`settings` is the environment file's text. Only root may change user, so that is left out."""
    (folder / "euchre.env").write_text(settings)
    script = (ROOT / "deploy/as-euchre").read_text()
    for real, here in {
        '"/etc/euchre-league.env"': repr(str(folder / "euchre.env")),
        'USER = "euchre"': f"USER = {getpass.getuser()!r}",
        '"runuser", "-u", USER, "--", ': "",
        'execvpe("runuser"': 'execvpe("env"',
    }.items():
        assert real in script
        script = script.replace(real, here)
    (folder / "as-euchre").write_text(script)
    (folder / "as-euchre").chmod(0o700)
    return folder / "as-euchre"
