"""How often a meeting's page is right about a goal: python -m scripts.bench.on_course

Simulated pupils begin at 30% and gain steadily. Each week they answer ten questions, each right
with that chance. The goal is 80% in twelve weeks.
"""

from collections import Counter
from datetime import date, timedelta
from random import Random

from trainer.progress.meeting.course import Course, Outlook
from trainer.progress.meeting.measures import Point
from trainer.store.teaching.interventions import Goal

PUPILS, START, WEEKS = 2000, 30, 12
BEGAN = date(2026, 1, 5)
GOAL = Goal(1, 1, "", 80, BEGAN + timedelta(weeks=WEEKS), BEGAN)
SAID = {
    "on course or reached": (Outlook.ON_COURSE, Outlook.REACHED),
    "too close": (Outlook.TOO_CLOSE,),
    "not on course": (Outlook.BEHIND,),
}


def outlook(chance, end, checks):
    points = []
    for week in range(-2, checks + 1):
        known = (START + (end - START) * max(week, 0) / WEEKS) / 100
        right = sum(chance.random() < known for _ in range(10))
        points.append(Point(BEGAN + timedelta(weeks=week), 10 * right))
    return Course(points, GOAL, points[0].day, points[-1].day).outlook


def main():
    chance = Random(1)
    for end in (30, 55, 95):
        for checks in (6, 10):
            found = Counter(outlook(chance, end, checks) for _ in range(PUPILS))
            shares = (
                f"{said} {sum(found[one] for one in its) / PUPILS:.0%}"
                for said, its in SAID.items()
            )
            print(f"heading for {end}%, after {checks} checks:", ", ".join(shares))


if __name__ == "__main__":
    main()
