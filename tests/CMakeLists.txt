find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Each test folder is one program. The label "shared" means: no SDL and no sockets.
function(wingmate_tests folder label)
  string(REPLACE "/" "_" name "test_${folder}")
  wingmate_sources(sources ${folder})
  add_executable(${name} ${sources})
  # Test bodies take longer to optimise than to run.
  target_compile_options(${name} PRIVATE -O0)
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main rapidcheck ${ARGN})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${label} TIMEOUT 300
                       ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

wingmate_library(test_support support wingmate_replay wingmate_server_session)
target_compile_definitions(test_support PUBLIC WINGMATE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

wingmate_tests(unit/core shared wingmate_core)
wingmate_tests(unit/system shared wingmate_system)
wingmate_tests(campaign campaign wingmate_tool test_support)
target_compile_definitions(test_campaign PRIVATE WINGMATE_SOURCE="${PROJECT_SOURCE_DIR}")

wingmate_tests(unit/pattern shared wingmate_pattern)

wingmate_tests(unit/content shared test_support)

wingmate_tests(sim shared test_support)
add_test(NAME Determinism.EveryVectorTargetGivesTheGoldenChecksum COMMAND golden_checksum)
set_tests_properties(Determinism.EveryVectorTargetGivesTheGoldenChecksum PROPERTIES LABELS shared)

wingmate_tests(netplay shared test_support)

wingmate_tests(replay shared test_support)

wingmate_tests(unit/transport sockets wingmate_transport)

wingmate_tests(unit/reach sockets wingmate_reach)

if(WIN32)
  # The rest start programs and set limits in POSIX's ways. scripts/check-windows runs those above.
  return()
endif()

wingmate_tests(unit/web sockets wingmate_server_web)

wingmate_tests(unit/server sockets wingmate_server_app wingmate_tool test_support)
target_compile_definitions(test_unit_server PRIVATE WINGMATE_SERVER="$<TARGET_FILE:wingmate-server>")
add_dependencies(test_unit_server wingmate-server)

if(WINGMATE_CLIENT)
  find_package(CLI11 REQUIRED)
  wingmate_tests(unit/view client wingmate_workshop)
  add_executable(wingmate-gallery gallery/main.cpp)
  target_compile_options(wingmate-gallery PRIVATE -O0)
  target_link_libraries(wingmate-gallery PRIVATE wingmate_view wingmate_client_session CLI11::CLI11)
  wingmate_tests(unit/sound client wingmate_sound test_support)
  wingmate_tests(unit/app client wingmate_app test_support)
  wingmate_tests(released client wingmate_app wingmate_server_app test_support)
  add_subdirectory(e2e)
endif()

add_subdirectory(fuzz)

add_subdirectory(bench)

find_package(Python3 REQUIRED)
add_test(NAME scripts.set_up COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/scripts/test_set_up.py)
set_tests_properties(scripts.set_up PROPERTIES LABELS shared)
add_test(NAME scripts.census COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/scripts/test_census.py)
set_tests_properties(scripts.census PROPERTIES LABELS shared)
