file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module ${modules})
    get_filename_component(folder ${module} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

judge_data(include ${CMAKE_CURRENT_SOURCE_DIR}/include)
judge_data(course/problems ${PROJECT_SOURCE_DIR}/problems)
judge_data(course/reference ${PROJECT_SOURCE_DIR}/reference)
