"""Reading a date that a user wrote."""

import datetime

from fives.common.errors import InputError


def read_date(text: object) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(text))
    except ValueError:
        raise InputError(f"'{str(text)[:40]}' is not a date. Write it as 2027-01-31.") from None
