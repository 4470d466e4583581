#!/usr/bin/env python
"""Django's command line. `./run COMMAND` does the same, and installs what it needs first."""

from euchre_league.server.manage import manage

if __name__ == "__main__":
    manage()
