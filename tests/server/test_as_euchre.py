import os
import subprocess

from tests.support.deploy import install_as_euchre

# Each line, and the value that systemd gives it.
LINES = {
    "DATABASE_URL=postgresql://db/euchre?sslmode=require&a=b": (
        "postgresql://db/euchre?sslmode=require&a=b"
    ),
    "EUCHRE_MAIL_FROM=Hélène's club <a@example.org>": "Hélène's club <a@example.org>",
    "SHELL_WORDS=$HOME `id` $(id); a | b # c": "$HOME `id` $(id); a | b # c",
    "  SPACED = a  b \t": "a  b",
    r'DOUBLE=" a \"b\" \$c \d \\ "': r' a "b" $c \d \ ',
    r"SINGLE='a \ b' 'c'd'e'": r"a \ bcd'e'",
    "CONTINUED=a\\\nb\\ ": "ab ",
    'TWO_LINES="a\nB=b"': "a\nB=b",
    "WINDOWS=a\r": "a",
    "TWICE=a\nTWICE=b=c": "b=c",
    "EMPTY=": "",
}
IGNORED = "# A='a\n; B=b\nexport C=c\nD\n"


def test_a_command_gets_the_values_that_systemd_reads_and_none_of_roots_own(tmp_path):
    lines = [f"EUCHRE_DATA_DIR={tmp_path}/data", IGNORED, *LINES]
    command = [install_as_euchre(tmp_path, "\n".join(lines)), "env", "-0"]
    roots = {"PATH": os.environ["PATH"], "EUCHRE_DEBUG": "on", "REDIS_URL": "redis://localhost"}
    printed = subprocess.check_output(command, env=roots, text=True)
    got = dict(each.split("=", 1) for each in printed.split("\0") if each)
    assert [got[line.partition("=")[0].strip()] for line in LINES] == list(LINES.values())
    assert not got.keys() & {"A", "B", "C", "D", "export C", "EUCHRE_DEBUG", "REDIS_URL"}
