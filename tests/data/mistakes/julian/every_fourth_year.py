import datetime

def julian_day(year, month, day):
    if month == 2 and day == 29 and year % 4 == 0:  # here
        return julian_day(year, 2, 28) + 1
    try:
        return datetime.date(year, month, day).toordinal() + 1721425
    except ValueError:
        return None

def calendar_date(number):
    return datetime.date.fromordinal(number - 1721425).timetuple()[:3]
