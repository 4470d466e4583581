"""Whether each part of the system is doing its job."""

import logging
from datetime import timedelta

from django.db import DatabaseError, InterfaceError
from django.utils import timezone

from euchre_league.base.background import connect
from euchre_league.server.models import Pulse
from euchre_league.server.outage import in_one_line
from euchre_league.server.tasks import PULSE_SECONDS

logger = logging.getLogger(__name__)


def can_write() -> bool:
    """A real write, since a full disk or a read-only database still answers questions."""
    try:
        Pulse.beat(Pulse.WEB, every=1)
    except (DatabaseError, InterfaceError) as error:
        logger.error("The database takes no writes: %s", in_one_line(error))
        return False
    return True


def broker_answers() -> bool:
    connection = connect()
    try:
        connection.ensure_connection(max_retries=0)
    except Exception:
        return False
    finally:
        connection.collect()
    return True


def worker_is_alive() -> bool:
    lately = timezone.now() - timedelta(seconds=3 * PULSE_SECONDS)
    return Pulse.objects.filter(part=Pulse.WORKER, at__gte=lately).exists()
