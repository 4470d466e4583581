"""How the OpenAPI document names and groups calls."""

import re

from drf_spectacular.openapi import AutoSchema


class Schema(AutoSchema):
    def get_operation_id(self) -> str:
        """From the method and the path alone, so that it lasts as long as they do."""
        words = re.findall(r"[a-z0-9]+", self.path.removeprefix("/api/v1/").replace("{", "by_"))
        return "_".join([self.method.lower(), *words])

    def get_tags(self) -> list[str]:
        return [type(self.view).__module__.split(".")[1]]
