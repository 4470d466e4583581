"""What in a new OpenAPI document would break a client written for an old one.

A server may take more and say more. It may not take less, or promise less.
"""

UPPER, LOWER = ("maximum", "maxLength", "maxItems"), ("minimum", "minLength", "minItems")


def breaks(old, new):
    return list(_Comparison(old, new).calls())


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.seen = old, new, set()

    def calls(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                at, new = f"{method.upper()} {path}", self.new["paths"].get(path, {}).get(method)
                faults = self._call(old, new) if new else ["is gone"]
                yield from (f"{at} {fault}" for fault in faults)

    def _call(self, old, new):
        if old["operationId"] != new["operationId"]:
            yield "has another operationId"
        if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
            yield "needs another key"
        yield from self._shape("parameters", _parameters(old), _parameters(new), sent=True)
        bodies = [each.get("requestBody", {}) for each in (old, new)]
        if bodies[1].get("required") and not bodies[0].get("required"):
            yield "needs a body"
        yield from self._content("body", *bodies, sent=True)
        for status, answer in old["responses"].items():
            if status in new["responses"]:
                yield from self._content(status, answer, new["responses"][status], sent=False)
            else:
                yield f"{status} is gone"

    def _content(self, at, old, new, sent):
        for media, content in old.get("content", {}).items():
            if now := new.get("content", {}).get(media):
                yield from self._shape(at, content["schema"], now["schema"], sent)
            else:
                yield f"{at} is no longer {media}"

    def _shape(self, at, old, new, sent):
        if "$ref" in old and "$ref" in new:  # Told once, which also ends a shape that holds itself.
            if (pair := (old["$ref"], new["$ref"], sent)) in self.seen:
                return
            self.seen.add(pair)
        olds, news = _choices(self.old, old), _choices(self.new, new)
        # All that a client may send must still be taken, and all that it may get be expected.
        for one in olds if sent else news:
            pairs = [(one, other) for other in news] if sent else [(other, one) for other in olds]
            tries = (list(self._plain(at, *pair, sent)) for pair in pairs)
            yield from min(tries, key=len)

    def _plain(self, at, old, new, sent):
        narrow, wide = (old, new) if sent else (new, old)
        types = narrow.get("type"), wide.get("type")
        if types[1] not in (None, types[0]) and types != ("integer", "number"):
            yield f"{at} has another type"
        if wide.get("format") not in (None, narrow.get("format")):
            yield f"{at} has another format"
        if narrow.get("nullable") and not wide.get("nullable"):
            yield f"{at} {'no longer takes' if sent else 'may be'} null"
        if sent and _is_tighter(old, new):
            yield f"{at} takes less"
        for name in sorted(set(wide.get("required", ())) - set(narrow.get("required", ()))):
            if sent or name in new.get("properties", ()):
                yield f"{at}.{name} {'is now required' if sent else 'may be missing'}"
        for name, shape in old.get("properties", {}).items():
            if name in new.get("properties", ()):
                yield from self._shape(f"{at}.{name}", shape, new["properties"][name], sent)
            else:
                yield f"{at}.{name} is gone"
        for inside in ("items", "additionalProperties"):
            if isinstance(old.get(inside), dict) and isinstance(new.get(inside), dict):
                yield from self._shape(f"{at}[]", old[inside], new[inside], sent)


def _parameters(call):
    listed = call.get("parameters", ())
    return {
        "properties": {each["name"]: each["schema"] for each in listed},
        "required": [each["name"] for each in listed if each.get("required")],
    }


def _choices(document, shape):
    """The plain shapes that this one allows, with references followed."""
    rest = {name: value for name, value in shape.items() if name not in _COMBINING}
    if "$ref" in shape:
        inner = [document["components"]["schemas"][shape["$ref"].rpartition("/")[2]]]
    else:
        inner = shape.get("allOf") or shape.get("oneOf") or shape.get("anyOf")
    return [each | rest for one in inner for each in _choices(document, one)] if inner else [shape]


_COMBINING = ("$ref", "allOf", "oneOf", "anyOf")


def _is_tighter(old, new):
    return (
        any(name in new and new[name] < old.get(name, float("inf")) for name in UPPER)
        or any(name in new and new[name] > old.get(name, float("-inf")) for name in LOWER)
        or ("enum" in new and any(each not in new["enum"] for each in old.get("enum", [object()])))
        or new.get("pattern") not in (None, old.get("pattern"))
    )
