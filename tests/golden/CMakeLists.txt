# It needs no test library, so that it builds for any compiler and CPU that the server builds for.
add_executable(golden_checksum main.cpp ../support/sortie.cpp)
target_link_libraries(golden_checksum PRIVATE wingmate_sim)
target_compile_definitions(golden_checksum PRIVATE WINGMATE_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
if(EMSCRIPTEN)
  target_link_options(golden_checksum PRIVATE
                      --embed-file=${PROJECT_SOURCE_DIR}/tests/data/proving@${PROJECT_SOURCE_DIR}/tests/data/proving
                      --embed-file=${PROJECT_SOURCE_DIR}/assets@/assets)
endif()
if(NOT WINGMATE_TESTS)
  set_target_properties(golden_checksum PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
