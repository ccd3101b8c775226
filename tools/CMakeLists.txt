wingmate_library(wingmate_tool . wingmate_replay wingmate_server_runtime wingmate_server_web)
add_executable(wingmate-tool main.cpp)
target_link_libraries(wingmate-tool PRIVATE wingmate_tool)
if(WIN32)
  # Windows' shells leave wildcards to the program, as in `check *.toml`.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=CRT_glob.o OUTPUT_VARIABLE expand_wildcards
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  target_link_libraries(wingmate-tool PRIVATE ${expand_wildcards})
endif()
