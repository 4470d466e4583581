"""Two organisers at once, on a real server."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.nights import Evening, crowd


def test_organisers_at_once_lose_nobody_and_start_one_round(server):
    league = server.make_league("Two organisers")
    night = Evening(server.client(league["organiser_key"]), league["slug"], 4)
    night.do("draw/")

    def post(request):
        path, body = request
        return server.client(league["organiser_key"]).post(night.path + path, json=body).status_code

    with ThreadPoolExecutor(4) as pool:
        arrivals = [("players/", {"players": [name]}) for name in crowd(8)[4:]]
        assert list(pool.map(post, arrivals)) == [201] * 4
        assert set(pool.map(post, [("rounds/1/start/", None)] * 4)) <= {200, 201}
        scores = [{"scores": [{"table": 1, "final": [9, n], "seen": 1}]} for n in range(4, 8)]
        answers = pool.map(post, [("rounds/1/scores/", each) for each in scores])
        assert sorted(answers) == [200, 409, 409, 409]
    assert sorted(" ".join(night.seats(1)).split()) == crowd(8)
    assert len(night.api.call("GET", f"leagues/{league['slug']}/games/")["results"]) == 2
