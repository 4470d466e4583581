"""The OpenAPI document, generated once in each process."""

import json
import threading
from functools import cache
from typing import Any

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer

_lock = threading.Lock()  # Generating takes a while, and drf-spectacular keeps global state.


def document() -> dict[str, Any]:
    with _lock:
        return _generate()


@cache
def _generate() -> dict[str, Any]:
    with translation.override("en"):
        schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
        return dict(json.loads(OpenApiJsonRenderer().render(schema, renderer_context={})))
