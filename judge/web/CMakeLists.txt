find_package(Boost 1.81 REQUIRED CONFIG)
# Archives come first, since every command would pay for loading a shared library.
find_library(CMARK_LIBRARY NAMES libcmark-gfm.a cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY NAMES libcmark-gfm-extensions.a cmark-gfm-extensions REQUIRED)
set(JUDGE_JAVASCRIPT_FOLDER /usr/share/javascript CACHE PATH "Holds codemirror/ and katex/, which the site serves")

judge_module(USES service url LIBRARIES Boost::headers ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY})
target_compile_definitions(judge_web PRIVATE JUDGE_JAVASCRIPT_FOLDER="${JUDGE_JAVASCRIPT_FOLDER}")
judge_compile_apart(http/server.cpp)
judge_data(web ${CMAKE_CURRENT_SOURCE_DIR}/data)
