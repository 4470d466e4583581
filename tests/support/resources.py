"""What the drivers of a night and of a competition share."""


class Resource:
    """Calls the API under `self.path`, with the client in `self.api`."""

    def get(self, path=""):
        return self.api.call("GET", self.path + path)

    def do(self, path, body=None, method="POST"):
        return self.api.call(method, self.path + path, body)

    def refusal(self, path, body=None, method="POST"):
        return self.api.refusal(method, self.path + path, body)
