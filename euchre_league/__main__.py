"""`python -m euchre_league` does what `./run` does, with the packages that this Python has."""

from euchre_league.server.cli import main

if __name__ == "__main__":
    main()
