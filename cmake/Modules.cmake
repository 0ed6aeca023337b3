# Makes the sources of the current folder a library, judge_<folder>. USES names the modules that it may include,
# which tests/structure holds it to; LIBRARIES stay private to it.
function(judge_module)
    cmake_parse_arguments(MODULE "" "" "USES;LIBRARIES" ${ARGN})
    get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/judge/${name}/data/")
    list(TRANSFORM MODULE_USES PREPEND judge_)
    add_library(judge_${name} STATIC ${sources})
    target_link_libraries(judge_${name} PUBLIC judge_options fmt::fmt ${MODULE_USES} PRIVATE ${MODULE_LIBRARIES})
endfunction()

# Makes a source folder appear as share/judge/<name> beside the built program, as it does when installed.
function(judge_data name source)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge)
    get_filename_component(parent ${PROJECT_BINARY_DIR}/share/judge/${name} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${source} ${PROJECT_BINARY_DIR}/share/judge/${name} SYMBOLIC)
    install(DIRECTORY ${source}/ DESTINATION share/judge/${name} PATTERN __pycache__ EXCLUDE)
endfunction()
