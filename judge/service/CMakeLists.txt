# Debian builds it to read the system's tzdata, and to download nothing.
find_package(date REQUIRED)
judge_module(USES batch queue report similarity store LIBRARIES date::date-tz)
judge_compile_unoptimised(time_zones.cpp)
