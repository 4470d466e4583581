"""Built into every template: `date`, in place of Django's filter, and `date_range`."""

from datetime import date

from django import template
from django.template import defaultfilters

from euchre_league.base import dates

register = template.Library()

register.filter("date_range", dates.date_range)


@register.filter("date", expects_localtime=True)
def date_filter(value: date | None, format: str | None = None) -> str:
    if isinstance(value, date):
        return dates.date_format(value, format)
    return defaultfilters.date(value, format)
