"""Fixed teams: round robins, knock-outs and their calendars."""
