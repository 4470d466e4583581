"""Several phones at once, on a real server."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.teams import Contest


def test_phones_at_once_make_one_draw_one_game_and_one_score(server):
    league = server.make_league("Four phones")
    cup = Contest(
        server.client(league["organiser_key"]), league["slug"], 4, False, format="knockout"
    )

    def post(path, bodies):
        def send(body):
            return server.client(league["organiser_key"]).post(cup.path + path, json=body)

        with ThreadPoolExecutor(4) as pool:
            return sorted(answer.status_code for answer in pool.map(send, bodies))

    assert post("draw/", [None] * 4) == [200] * 4
    one, other, _final = (f"matches/{match['id']}/games/" for match in cup.matches)
    assert post(one, [None] * 4) == [200, 200, 200, 201]
    assert post(other, [{"number": 1, "final": [10, n]} for n in range(4)]) == [201, 409, 409, 409]
    assert [len(match["games"]) for match in cup.matches] == [1, 1, 0]
