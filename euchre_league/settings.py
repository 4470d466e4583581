"""Every setting. With no environment variable set, the product runs whole on SQLite.

docs/settings.md lists the variables.
"""

import ssl
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext

from euchre_league import environment as env

# Lets annotations such as QuerySet[Game] run.
django_stubs_ext.monkeypatch()

DEBUG = env.switch("EUCHRE_DEBUG", default=False)
DEMO = env.switch("EUCHRE_DEMO", default=False)
SIGNUP_OPEN = env.choice("EUCHRE_SIGNUP", ("open", "closed"), default="open") == "open"
RATE_LIMITS = env.switch("EUCHRE_RATE_LIMITS", default=True)

DATA_DIR = env.data_dir()
SECRET_FILE = DATA_DIR / "secret"
SECRET_IS_NEW = not env.text("EUCHRE_SECRET") and not env.is_there(SECRET_FILE)
SECRET_KEY = env.secret("EUCHRE_SECRET", SECRET_FILE)

DAILY_BACKUPS = env.switch("EUCHRE_DAILY_BACKUPS", default=True)
BACKUP_DIR = env.folder("EUCHRE_BACKUP_DIR") or DATA_DIR / "backups" / "daily"
HOST_CONTACT = env.text("EUCHRE_HOST_CONTACT")

INSTALLED_APPS = [
    "euchre_league.base",
    "euchre_league.help",
    "euchre_league.leagues",
    "euchre_league.accounts",
    "euchre_league.games",
    "euchre_league.events",
    "euchre_league.teams",
    "euchre_league.changes",
    "euchre_league.standings",
    "euchre_league.recaps",
    "euchre_league.previews",
    "euchre_league.front",
    "euchre_league.exchange",
    "euchre_league.organiser",
    "euchre_league.server",
    "euchre_league.host",
    "api",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "corsheaders",
    "rest_framework",
    "drf_spectacular",
]

MIDDLEWARE = [
    # First, since a page's headers would outweigh many of its small modules.
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "euchre_league.server.middleware.proxy.trusted_proxy",
    "euchre_league.server.middleware.quotas.QuotaMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "euchre_league.base.middleware.headers.safe_headers",
    "euchre_league.server.middleware.compression.CompressionMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "euchre_league.previews.middleware.embed_without_cookies",
    "euchre_league.base.middleware.form_receipts.FormReceiptMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "euchre_league.server.middleware.body_size.bounded_uploads",
    "euchre_league.base.middleware.methods.known_methods",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "euchre_league.leagues.keyring.remember_device",
    "euchre_league.base.exceptions.ProblemPages",
]

ROOT_URLCONF = "euchre_league.urls"
WSGI_APPLICATION = "euchre_league.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside the package, and a checkout beside it.
        "DIRS": [env.SOURCE_DIR / "euchre_league" / "templates", env.SOURCE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["euchre_league.base.templatetags.dates"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

FORM_RENDERER = "euchre_league.base.forms.Renderer"
CSRF_FAILURE_VIEW = "euchre_league.base.error_views.csrf_failure"

# For a file sent to be imported. Any other body has Django's own limit, of 2.5 MB.
LARGEST_BODY = 128 * 1024 * 1024

# Addresses

PUBLIC_URL = env.origin("EUCHRE_PUBLIC_URL")
LAN_URL = env.origin("EUCHRE_LAN_URL")  # `./run --lan` sets it.
TRUSTED_PROXIES = env.networks("EUCHRE_TRUSTED_PROXIES")
_public_host = urlsplit(PUBLIC_URL).hostname
_https = PUBLIC_URL.startswith("https:")

# At home the server goes by whatever name or address the router gave it.
ALLOWED_HOSTS = [_public_host, "localhost", "127.0.0.1", "[::1]"] if _public_host else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc or None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https

# Nobody is signed out in mid-season: 400 days is the longest that browsers keep a cookie.
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https

# Any site may call the API with a bearer key. None may use this site's cookies.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_CREDENTIALS = False
CORS_ALLOW_HEADERS = ["accept", "authorization", "content-type", "if-match", "if-none-match"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Location", "Retry-After"]

# Database

_database: dict[str, Any] | None = env.postgresql("DATABASE_URL")
if _database is None:
    _database = {
        "ENGINE": "euchre_league.server.sqlite",
        "NAME": DATA_DIR / "euchre.sqlite3",
        "OPTIONS": {
            # A deferred transaction that reads and then writes fails at once when another writes.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # A commit is on the disk (macOS needs fullfsync for that), and the log shrinks again.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; "
            "PRAGMA fullfsync=ON; PRAGMA journal_size_limit=67108864",
        },
    }
else:
    # Left alone, psycopg waits for ever: on a host that has gone, and on a frozen process's lock.
    _database["OPTIONS"] = {
        "connect_timeout": 3,
        "keepalives_idle": 10,
        "tcp_user_timeout": 20_000,
        # Writes check a version or take a lock, and count on seeing the latest commit.
        "options": r"-c default_transaction_isolation=read\ committed "
        "-c lock_timeout=20s -c idle_in_transaction_session_timeout=5min",
        **_database.get("OPTIONS", {}),
    }
DATABASES = {"default": {**_database, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Background work

REDIS_URL = env.redis_url("REDIS_URL")
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
if urlsplit(REDIS_URL).scheme == "rediss" and "ssl_" not in urlsplit(REDIS_URL).query:
    # Given no TLS option, Kombu accepts any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
CELERY_TASK_IGNORE_RESULT = True
# Redis is waited on, with time-outs so that a frozen one is noticed. Memory is polled.
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, object] = (
    {"socket_timeout": 5, "socket_connect_timeout": 2, "socket_keepalive": True}
    if REDIS_URL
    else {"polling_interval": 0.05}
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# Otherwise a worker exits when Redis refuses a write, as it does when its disk is full.
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_TASK_DEFAULT_QUEUE = "euchre"  # Another application may share the Redis.
CELERY_WORKER_CONSUMER = "euchre_league.server.worker:RetryingConsumer"
# Redis redelivers a dead worker's messages only after an hour, so nothing relies on that: a
# message is acknowledged when its task starts, few are held, and the sweep finds what was lost.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
# So this cancels no task. Left unset, it logs a long warning whenever Redis goes.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False

# Accounts and mail

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

_mail = env.mail_server("EUCHRE_MAIL_URL")
MAIL_IS_SET_UP = bool(_mail.host)
if MAIL_IS_SET_UP and not PUBLIC_URL:
    # Otherwise a request's Host header would choose where a reset link points.
    raise env.SettingError("EUCHRE_MAIL_URL needs EUCHRE_PUBLIC_URL, for the links in its mail.")
EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.scheme == "smtp+tls", _mail.scheme == "smtps"
EMAIL_TIMEOUT = 10
_mail_domain = _public_host if MAIL_IS_SET_UP else "localhost"
DEFAULT_FROM_EMAIL = env.mail_address("EUCHRE_MAIL_FROM", f"euchre@{_mail_domain}")

# Languages and time

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
LOCALE_PATHS = [env.SOURCE_DIR / "euchre_league" / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

# Static files. `wsgi.py` collects them.

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "euchre_league.server.static_files.ModuleStorage"},
}
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MAX_AGE = 0  # For an address without the current hash.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacting": {
            "class": "euchre_league.server.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        },
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

# The API. Keys, not users, open it: see api/calls.py.

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["api.authentication.KeyAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["api.permissions.HasRole"],
    "DEFAULT_PAGINATION_CLASS": "api.pagination.PagePagination",
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api.parsers.JSONOnlyNegotiation",
    "DEFAULT_PARSER_CLASSES": ["api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "api.schema.Schema",
    "EXCEPTION_HANDLER": "api.exceptions.exception_handler",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Euchre League",
    "DESCRIPTION": "Score euchre games, and read the standings and stats that come of them.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1/",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["api.schema.close_requests", "api.reference.examples.add_examples"],
    "APPEND_COMPONENTS": {"securitySchemes": {"key": {"type": "http", "scheme": "bearer"}}},
}
