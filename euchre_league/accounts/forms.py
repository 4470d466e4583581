"""Forms for signing up and in, and for changing an account."""

import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from euchre_league.accounts.services import find_user
from euchre_league.base import rate_limits
from euchre_league.base.forms import EditForm
from euchre_league.base.text import match_form
from euchre_league.leagues.models import Key, Player

LONGEST_USERNAME = 40
AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


def _name_field(help_text: Any = "") -> forms.CharField:
    return forms.CharField(
        label=_("Account name"),
        help_text=help_text,
        max_length=LONGEST_USERNAME,
        widget=forms.TextInput({"autocomplete": "username", **AS_TYPED}),
    )


def _password_field(label: Any, which: str, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": f"{which}-password"})
    return forms.CharField(
        label=label, help_text=help_text, strip=False, max_length=1000, widget=widget
    )


def _email_field(required: bool) -> forms.EmailField:
    return forms.EmailField(
        label=_("Email address"),
        help_text="" if required else _("Optional. It is used only to reset your password."),
        required=required,
        max_length=254,
        error_messages={"invalid": _("That doesn't look like an email address.")},
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


def spend_a_try(request: HttpRequest, name: str) -> None:
    rate_limits.LOG_INS.spend(request)
    rate_limits.LOG_INS_TO_ACCOUNT.spend(match_form(name))


class SignInForm(forms.Form):
    username = _name_field()
    password = _password_field(_("Password"), "current")
    user: User

    def __init__(self, request: HttpRequest, data: Any) -> None:
        super().__init__(data)
        self.request = request

    def clean(self) -> None:
        if self.errors:
            return
        name, password = self.cleaned_data["username"], self.cleaned_data["password"]
        spend_a_try(self.request, name)
        known = find_user(name)
        name = known.username if known else name
        user = auth.authenticate(self.request, username=name, password=password)
        if not isinstance(user, User):
            raise ValidationError(gettext("That name and password don't match. Check both."))
        self.user = user


class UserForm(forms.Form):
    def __init__(self, user: User, data: Any = None, **more: Any) -> None:
        super().__init__(data, **more)
        self.user = user


class NewPasswordForm(UserForm):
    password = _password_field(
        _("New password"), "new", _("At least 8 characters, and not a common one.")
    )
    again = _password_field(_("The same password again"), "new")

    def clean(self) -> None:
        if password := self.cleaned_data.get("password"):
            if password != self.cleaned_data.get("again", password):
                self.add_error("again", gettext("The two passwords differ."))
            try:
                validate_password(password, self.user)
            except ValidationError as error:
                self.add_error("password", error)

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["password"])
        self.user.save()
        return self.user


class SignUpForm(NewPasswordForm):
    username = _name_field(_("Letters, digits and . _ - @ +, with no spaces."))
    email = _email_field(required=False)
    field_order = ["username", "email"]

    def __init__(self, data: Any, *, with_email: bool) -> None:
        super().__init__(User(), data)
        self.fields["password"].label = _("Password")
        if not with_email:
            del self.fields["email"]

    def clean_username(self) -> str:
        name: str = User.normalize_username(self.cleaned_data["username"])
        if len(name) > LONGEST_USERNAME or not re.search(UnicodeUsernameValidator.regex, name):
            raise ValidationError(gettext("Use only letters, digits and . _ - @ +."))
        if find_user(name):
            raise self.name_taken()
        self.user.username = name
        return name

    def clean_email(self) -> str:
        self.user.email = str(self.cleaned_data["email"])
        return self.user.email

    def name_taken(self) -> ValidationError:
        return ValidationError(gettext("That name is taken. Choose another."))


class OwnerForm(UserForm):
    """A form that asks for the password again, since a phone gets passed round the table."""

    current = _password_field(_("Your password"), "current")

    def clean_current(self) -> str:
        if not self.user.check_password(self.cleaned_data["current"]):
            raise ValidationError(gettext("That is not your password."))
        return ""


class ChangePasswordForm(OwnerForm, NewPasswordForm):
    field_order = ["current"]


class DeleteForm(OwnerForm):
    not_mine = forms.BooleanField(
        label=_("This isn't my device: leave none of my links in it"), required=False
    )


class EmailForm(OwnerForm, EditForm):
    email = _email_field(required=False)
    field_order = ["email"]


class ResetForm(forms.Form):
    email = _email_field(required=True)


class ClaimForm(EditForm):
    def __init__(self, data: Any, players: Iterable[Player], me: Player | None) -> None:
        super().__init__(data, initial={"player": me and me.pk})
        self.fields["player"] = forms.TypedChoiceField(
            label=_("Player"),
            help_text=_("Only you see this. It puts your stats one tap from your account."),
            choices=[("", _("None of them")), *((each.pk, each.name) for each in players)],
            coerce=int,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": _("This league has no such player.")},
        )


class AddKeysForm(forms.Form):
    """Chooses which of a browser's keys to copy into an account. Narrow keys share one tick."""

    NARROW = "narrow"

    def __init__(self, data: Any, offered: Iterable[Key]) -> None:
        super().__init__(data)
        self.groups: dict[str, list[Key]] = {}
        for key in offered:
            self.groups.setdefault(self.NARROW if key.scope else key.pk, []).append(key)
        self.fields["keys"] = forms.MultipleChoiceField(
            label=_("Which are yours?"),
            choices=[(value, self._describe(keys[0])) for value, keys in self.groups.items()],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def ticked(self) -> list[Key]:
        """Return the ticked keys, ignoring any that has gone since the page was shown."""
        values = self["keys"].data or ()
        return [key for value, keys in self.groups.items() if value in values for key in keys]

    @staticmethod
    def _describe(key: Key) -> str:
        if key.scope or key.league is None:
            return gettext("Links to one game, table or night")
        return f"{key.league.name} · {key.get_role_display()}"
