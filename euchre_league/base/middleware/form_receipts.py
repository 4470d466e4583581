"""Middleware that makes a form sent twice act once, and answers both the same.

Django masks the CSRF token afresh for each page, so the token tells a double tap from the same
action taken again on a later page. A form that went through ends in a redirect, and only that is
kept: a form that was refused, or that asked a question, is worked out again.
"""

import base64
import hashlib
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from http.cookies import SimpleCookie
from typing import TypeVar

from cryptography.fernet import Fernet
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from euchre_league.base import error_views
from euchre_league.base.middleware.headers import NO_STORE
from euchre_league.base.models import FormReceipt

KEPT_FOR = timedelta(hours=1)
LONGEST_WAIT = timedelta(seconds=60)
MASKED_TOKEN_LENGTH = 64
_SUBMISSION = "euchre_league.submission"
ViewT = TypeVar("ViewT", bound=Callable[..., HttpResponseBase])


@dataclass(frozen=True)
class Submission:
    """A posted form: the CSRF token of its page, and a hash of what it holds."""

    token: str
    contents: str

    @property
    def page(self) -> str:
        return self._hash("page", self.token).hex()

    @property
    def digest(self) -> str:
        return self._hash("digest", self.contents).hex()

    @property
    def receipts(self) -> QuerySet[FormReceipt]:
        return FormReceipt.objects.filter(page=self.page, digest=self.digest)

    @property
    def cipher(self) -> Fernet:
        """The cipher for its answer, whose key only a repeat of the request can give."""
        return Fernet(base64.urlsafe_b64encode(self._hash("cipher", self.contents)))

    def _hash(self, purpose: str, text: str) -> bytes:
        return salted_hmac(f"euchre_league.form.{purpose}", text, algorithm="sha256").digest()


def receipt_exempt(view: ViewT) -> ViewT:
    """Mark a view that tells a double tap from a new request by itself. Put it outermost."""
    view.receipt_exempt = True  # type: ignore[attr-defined]
    return view


class FormReceiptMiddleware(MiddlewareMixin):
    """Stands before the session and CSRF middleware, so that it keeps the cookies that they set."""

    def process_view(
        self, request: HttpRequest, view: object, *path: object
    ) -> HttpResponse | None:
        if hasattr(view, "receipt_exempt") or (submission := _submission_of(request)) is None:
            return None
        while not _claim(submission):
            if receipt := _wait_for(submission):
                return _answer_again(request, submission, receipt)
        request.META[_SUBMISSION] = submission
        return None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if submission := request.META.pop(_SUBMISSION, None):
            if _went_through(request, response):
                submission.receipts.update(answer=_encrypted(request, submission, response))
            else:
                submission.receipts.delete()
        return response


def _submission_of(request: HttpRequest) -> Submission | None:
    if request.method != "POST" or request.path_info.startswith("/api/"):
        return None
    if not _csrf_cookie(request):
        return None
    token = request.POST.get("csrfmiddlewaretoken", "")
    if len(token) != MASKED_TOKEN_LENGTH:
        return None
    sent = hashlib.sha256(json.dumps([request.get_full_path(), *request.POST.lists()]).encode())
    for _name, files in request.FILES.lists():
        for file in files:
            for chunk in file.chunks():
                sent.update(chunk)
            file.seek(0)
    return Submission(token, sent.hexdigest())


def _csrf_cookie(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")


@transaction.atomic
def _claim(submission: Submission) -> bool:
    """Store an empty receipt, unless this is a repeat. Another form from its page replaces it."""
    FormReceipt.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR).delete()
    FormReceipt.objects.filter(page=submission.page).exclude(digest=submission.digest).delete()
    fields = {"digest": submission.digest}
    return FormReceipt.objects.get_or_create(page=submission.page, defaults=fields)[1]


def _wait_for(submission: Submission) -> FormReceipt | None:
    """The receipt once it is answered or overdue, or None if the first request was refused."""
    while receipt := submission.receipts.first():
        if receipt.answer or timezone.now() - receipt.sent_at > LONGEST_WAIT:
            break
        time.sleep(0.05)
    return receipt


def _went_through(request: HttpRequest, response: HttpResponseBase) -> bool:
    refused = any(each.level == messages.ERROR for each in messages.get_messages(request))
    return response.status_code in (302, 303) and not refused


def _encrypted(request: HttpRequest, submission: Submission, response: HttpResponseBase) -> str:
    renewed = response.cookies.get(settings.CSRF_COOKIE_NAME)  # Signing in changes it.
    answer = {
        "status": response.status_code,
        "location": response["Location"],
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "csrf_cookies": [_csrf_cookie(request), renewed and renewed.value],
    }
    return submission.cipher.encrypt(json.dumps(answer).encode()).decode()


def _answer_again(request: HttpRequest, submission: Submission, kept: FormReceipt) -> HttpResponse:
    if not kept.answer:
        detail = _("This was sent already. Go back and reload, to see whether it went through.")
        return error_views.refusal(request, 409, "conflict", _("That did not go through"), detail)
    answer = json.loads(submission.cipher.decrypt(kept.answer))
    # Otherwise another site could have a browser repeat its own form, and take its cookies.
    if _csrf_cookie(request) not in answer["csrf_cookies"]:
        return error_views.csrf_failure(request)
    headers = {"Location": answer["location"], **NO_STORE}
    response = HttpResponse(status=answer["status"], headers=headers)
    for cookie in answer["cookies"]:
        response.cookies.update(SimpleCookie(cookie))
    return response
