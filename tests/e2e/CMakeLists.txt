find_package(Python3 REQUIRED)
add_executable(wingmate-virtual-pad virtual_pad.cpp)
target_link_libraries(wingmate-virtual-pad PRIVATE wingmate_app)

foreach(suite command_line together menus seats operating packs videos web_port)
  add_test(NAME e2e.${suite} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${suite}.py)
  set_tests_properties(e2e.${suite} PROPERTIES LABELS e2e TIMEOUT 600
                                               ENVIRONMENT WINGMATE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()

add_test(NAME e2e.routers COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_routers.py Quick)
set_tests_properties(e2e.routers PROPERTIES LABELS e2e TIMEOUT 600 SKIP_RETURN_CODE 77
                                            ENVIRONMENT WINGMATE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
# The game gives routers only seconds to answer, so they must not wait for the CPU.
set_tests_properties(e2e.routers PROPERTIES RUN_SERIAL ON)
