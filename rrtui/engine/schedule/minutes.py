"""Moments as whole minutes on one line through all days, so that the rules are plain arithmetic."""

from datetime import date, datetime, time, timedelta

DAY = 24 * 60


def at(day: date, clock: time = time.min) -> int:
    return day.toordinal() * DAY + clock.hour * 60 + clock.minute


def minute_of(moment: datetime) -> int:
    return at(moment.date(), moment.time())


def moment_of(minute: int) -> datetime:
    return datetime.min + timedelta(minutes=minute - DAY)


def date_of(minute: int) -> date:
    return date.fromordinal(minute // DAY)


def clock_text(minute: int) -> str:
    """`09:10`."""
    return f"{minute % DAY // 60:02}:{minute % 60:02}"


def day_text(day: date) -> str:
    """`Sat 5 Jun`."""
    return f"{day:%a} {day.day} {day:%b}"


def moment_text(minute: int) -> str:
    """`Sat 09:10`."""
    return f"{date_of(minute):%a} {clock_text(minute)}"


def span_text(minutes: int) -> str:
    """`45 min`, `2 h 20`."""
    hours, rest = divmod(abs(minutes), 60)
    return "-" * (minutes < 0) + (f"{rest} min" if not hours else f"{hours} h {rest:02}" if rest else f"{hours} h")
