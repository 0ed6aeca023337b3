judge_module(USES result url LIBRARIES ${CMAKE_DL_LIBS})
