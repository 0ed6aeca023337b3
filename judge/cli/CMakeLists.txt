find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(judge ${sources})
target_link_libraries(judge PRIVATE CLI11::CLI11 judge_authoring judge_client judge_web)
judge_compile_as(judge plain)
# Parsing a few words gains nothing from optimisation, and CLI11 takes three times as long to compile with it.
judge_compile_unoptimised(parser.cpp)
