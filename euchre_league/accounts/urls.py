from django.urls import include, path

from euchre_league.accounts.views import account, sign_in

_of_an_account = [
    path("", account.account, name="account"),
    path("sign-up/", sign_in.sign_up, name="sign_up"),
    path("sign-out/", sign_in.sign_out, name="sign_out"),
    path("reset/", sign_in.reset, name="reset"),
    path("reset/<uidb64>/<token>/", sign_in.NewPassword.as_view(), name="new_password"),
    path("keys/", account.add_keys, name="add_keys"),
    path("password/", account.password, name="password"),
    path("email/", account.email, name="email"),
    path("delete/", account.delete, name="delete"),
]

app_name = "accounts"
urlpatterns = [
    path("account/", include(_of_an_account)),
    path("l/<slug:slug>/me/", account.me, name="me"),
    path("l/<slug:slug>/me/leave/", account.leave, name="leave"),
]
