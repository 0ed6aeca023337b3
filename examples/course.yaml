# Assignments for the starter course. Copy this beside your problems/ folder; docs/course.md explains each key.
title: Programming 1
timezone: Europe/Brussels
classmates: anonymous
assignments:
  week1:
    title: First functions
    problems: {prog0149: 30, wind-chill: 60}
    marks: {style: 10}
    due: 2027-01-15 23:59
    late: {per_day: 10%, until: 3d}
  exam:
    title: Exam
    problems: [rpn, soundex]
    opens: 2027-06-14 09:00
    due: 2027-06-14 11:59
    late: refuse
