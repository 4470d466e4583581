"""Whether each part of the system is doing its job."""

import logging
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.utils import timezone

from euchre_league.base.background import connect
from euchre_league.server.backups import daily
from euchre_league.server.models import Heartbeat
from euchre_league.server.outage import in_one_line
from euchre_league.server.tasks import HEARTBEAT_SECONDS
from euchre_league.standings.health import Backlog, backlog

logger = logging.getLogger(__name__)

LATE_SECONDS = 120


@dataclass(frozen=True)
class Health:
    """The state of each part. `worker` and `backlog` are None while the database is down."""

    database: bool
    broker: bool
    backups: daily.Status
    worker: bool | None = None
    backlog: Backlog | None = None

    @property
    def database_name(self) -> str:
        return connection.display_name

    @property
    def uses_redis(self) -> bool:
        return bool(settings.REDIS_URL)

    @property
    def standings(self) -> bool | None:
        if self.backlog is None:
            return None
        return self.backlog.seconds < LATE_SECONDS and not self.backlog.failing

    @property
    def is_serving_well(self) -> bool:
        return all([self.database, self.broker, self.worker, self.standings])

    @property
    def is_well(self) -> bool:
        return self.is_serving_well and self.backups.is_well


def check_health() -> Health:
    if not can_write():
        return Health(False, broker_answers(), daily.status())
    return Health(True, broker_answers(), daily.status(), worker_is_alive(), backlog())


def can_write() -> bool:
    """Try a real write, since a full disk or a read-only database still answers reads."""
    try:
        Heartbeat.beat(Heartbeat.WEB, every=1)
    except (DatabaseError, InterfaceError) as error:
        logger.error("The database takes no writes: %s", in_one_line(error))
        return False
    return True


def broker_answers() -> bool:
    broker = connect()
    try:
        broker.ensure_connection(max_retries=0)
    except Exception:
        return False
    finally:
        broker.collect()
    return True


def worker_is_alive() -> bool:
    lately = timezone.now() - timedelta(seconds=3 * HEARTBEAT_SECONDS)
    return Heartbeat.objects.filter(part=Heartbeat.WORKER, at__gte=lately).exists()
