"""A small HTTP client."""

from urllib.parse import urljoin

import requests

from tests.support.processes import PATIENCE


class Client(requests.Session):
    """A requests session. A path with no leading slash is under /api/v1/."""

    def __init__(self, url, key=None):
        super().__init__()
        self.api = f"{url}/api/v1/"
        self.trust_env = False  # No proxy stands between a test and loopback.
        if key:
            self.headers["Authorization"] = f"Bearer {key}"

    def request(self, method, url, **options):
        return super().request(method, urljoin(self.api, url), **{"timeout": PATIENCE} | options)

    def call(self, method, path, json=None, **options):
        """The JSON of an answer that must be a success."""
        answer = self.request(method, path, json=json, **options)
        assert answer.ok, f"{method} {path} gave {answer.status_code}: {answer.text[:2000]}"
        return answer.json() if answer.content else None
