import json
import re
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from api.reference.openapi import document

Json = dict[str, Any]

FIRST_AREAS = ("leagues", "games", "standings", "rules")


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(document())


@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    areas: dict[str, list[Json]] = {name: [] for name in FIRST_AREAS}
    for route, methods in document()["paths"].items():
        for method, operation in methods.items():
            areas.setdefault(operation["tags"][0], []).append(_call(method, route, operation))
    shapes = [
        {"name": name, "fields": _fields(each), "example": _as_json(each.get("example"))}
        for name, each in sorted(document()["components"]["schemas"].items())
    ]
    context = {"areas": areas.items(), "shapes": shapes}
    return render(request, "api/reference.html", context)


@require_safe
def root(request: HttpRequest) -> HttpResponse:
    return redirect("api:docs")


def _call(method: str, route: str, operation: Json) -> Json:
    body: Json = next(iter(operation.get("requestBody", {}).get("content", {}).values()), {})
    examples = [each["value"] for each in body.get("examples", {}).values()]
    return {
        "method": method.upper(),
        "path": route.removeprefix("/api/v1/"),
        "summary": operation["summary"],
        "about": _as_html(operation["description"]),
        "parameters": [
            _field(each["name"], each["schema"] | each, each.get("required", False))
            for each in operation.get("parameters", [])
            if each["in"] != "path"
        ],
        "body": body and _type(body["schema"]),
        "example": examples and _as_json(examples[0]),
        "answers": [
            {"status": status, "type": _type(each["schema"]), "media": media}
            for status, answer in operation["responses"].items()
            for media, each in answer.get("content", {}).items()
            if status.isdecimal()
        ],
    }


def _as_html(text: str) -> str:
    """Returns a description as HTML. Its only Markdown is `code`."""
    return mark_safe(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


def _as_json(example: object) -> str:
    return json.dumps(example, ensure_ascii=False) if example else ""


def _fields(shape: Json) -> list[Json]:
    required = shape.get("required", [])
    return [
        _field(name, each, name in required) for name, each in shape.get("properties", {}).items()
    ]


def _field(name: str, schema: Json, required: bool) -> Json:
    about = _as_html(schema.get("description", ""))
    return {"name": name, "type": _type(schema), "about": about, "required": required}


def _type(schema: Json) -> Json:
    """Returns a type in words, and the name of the schema that it links to, if any."""
    schema = schema.get("allOf", [schema])[0] | {"nullable": schema.get("nullable")}
    if schema.get("type") == "array":
        inner = _type(schema.get("items", {}))
        found = inner | {"words": f"[{inner['words']}]"}
    elif "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        found = {"words": name, "shape": name}
    elif "enum" in schema:
        found = {"words": " | ".join(json.dumps(each) for each in schema["enum"] if each)}
    elif "x-extensible-enum" in schema:
        found = {"words": " | ".join([*map(json.dumps, schema["x-extensible-enum"]), "…"])}
    elif "oneOf" in schema:
        found = {"words": " | ".join(_type(each)["words"] for each in schema["oneOf"])}
    else:
        found = {"words": schema.get("format") or schema.get("type", "any")}
    return found | {"words": found["words"] + (" | null" if schema["nullable"] else "")}
