# The archive, since every command would pay for loading a shared library.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
judge_module(USES base LIBRARIES Boost::url)
