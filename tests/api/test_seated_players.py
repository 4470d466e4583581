"""A web process remembers who sits in a game. Every way in which that changes must show."""


def test_a_game_shows_new_seats_names_and_merges_at_once(server):
    league = server.make_league()
    path = f"leagues/{league['slug']}/"
    with server.client(league["organiser_key"]) as api:
        started = api.call("POST", f"{path}games/", {"players": ["Ana", "Bo", "Cy", "Di"]})
        game, ids = f"games/{started['id']}/", [each["id"] for each in started["players"]]

        def names():
            return " ".join(each["name"] for each in api.call("GET", game)["players"])

        assert names() == "Ana Bo Cy Di"
        api.call("PATCH", game, {"players": ["Ana", "Bo", "Cy", 'Éd "E"']})
        assert names() == 'Ana Bo Cy Éd "E"'
        api.call("PATCH", f"{path}players/{ids[0]}/", {"name": "Anna"})
        assert names() == 'Anna Bo Cy Éd "E"'
        both = {"duplicate": {"id": ids[1]}, "kept": {"id": ids[3]}}
        merge = api.call("POST", f"{path}merges/", both)
        assert names() == 'Anna Di Cy Éd "E"'
        api.call("DELETE", f"{path}merges/{merge['id']}/")
        assert names() == 'Anna Bo Cy Éd "E"'
        forgotten = api.call("POST", f"{path}players/{ids[2]}/forget/")
        assert names() == f'Anna Bo {forgotten["name"]} Éd "E"'
