find_package(benchmark REQUIRED)
add_executable(bench_scene EXCLUDE_FROM_ALL scene_bench.cpp)
target_link_libraries(bench_scene PRIVATE test_support benchmark::benchmark)

add_executable(bench_boards EXCLUDE_FROM_ALL boards_bench.cpp)
target_link_libraries(bench_boards PRIVATE wingmate_server_app test_support benchmark::benchmark)

add_executable(bench_fairness EXCLUDE_FROM_ALL fairness_bench.cpp)
target_link_libraries(bench_fairness PRIVATE test_support)

add_executable(bench_rooms EXCLUDE_FROM_ALL rooms_bench.cpp)
target_link_libraries(bench_rooms PRIVATE wingmate_tool)

add_executable(bench_balance EXCLUDE_FROM_ALL balance_bench.cpp)
# Its time is spent in the libraries, so it need not be optimised itself.
target_compile_options(bench_balance PRIVATE -O0)
target_link_libraries(bench_balance PRIVATE wingmate_tool)

add_executable(bench_replays EXCLUDE_FROM_ALL replays_bench.cpp)
target_link_libraries(bench_replays PRIVATE wingmate_tool)

if(WINGMATE_CLIENT)
  add_executable(bench_latency EXCLUDE_FROM_ALL latency_bench.cpp)
  target_link_libraries(bench_latency PRIVATE wingmate_app test_support)
  add_executable(bench_frames EXCLUDE_FROM_ALL frames_bench.cpp)
  target_compile_options(bench_frames PRIVATE -O0)
  target_link_libraries(bench_frames PRIVATE wingmate_app)
  add_executable(bench_gpu EXCLUDE_FROM_ALL gpu_bench.cpp)
  target_link_libraries(bench_gpu PRIVATE wingmate_view ${CMAKE_DL_LIBS})
endif()

# The peers that scripts/benchmark measures against.
if(WINGMATE_CLIENT)
  pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)
  add_executable(sprite_baseline EXCLUDE_FROM_ALL tools/sprite_baseline.cpp)
  target_link_libraries(sprite_baseline PRIVATE PkgConfig::sdl)
  pkg_check_modules(pixman QUIET IMPORTED_TARGET pixman-1)
  if(pixman_FOUND)
    add_executable(pixman_baseline EXCLUDE_FROM_ALL tools/pixman_baseline.cpp)
    target_link_libraries(pixman_baseline PRIVATE PkgConfig::sdl PkgConfig::pixman)
  endif()
endif()
find_library(BULLETML_LIBRARY bulletml)
if(BULLETML_LIBRARY AND EXISTS /usr/share/games/rrootage)
  add_executable(bulletml_reference EXCLUDE_FROM_ALL tools/bulletml_reference.cpp)
  target_compile_options(bulletml_reference PRIVATE -w)
  target_link_libraries(bulletml_reference PRIVATE ${BULLETML_LIBRARY})
  add_test(NAME Patterns.OfOtherGamesFlyAsOnLibbulletml
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/compare_barrage.py trace $<TARGET_FILE:wingmate-tool>
                   /usr/share/games/rrootage /usr/share/games/noiz2sa --least 1)
  set_tests_properties(Patterns.OfOtherGamesFlyAsOnLibbulletml PROPERTIES LABELS peer)

  add_test(NAME Patterns.WithSlipsAreWritten COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/odd_patterns.py odd_patterns --count 40)
  add_test(NAME Patterns.WithSlipsFlyAsOnLibbulletml
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/compare_barrage.py trace $<TARGET_FILE:wingmate-tool>
                   odd_patterns --least 1)
  set_tests_properties(Patterns.WithSlipsAreWritten PROPERTIES LABELS peer FIXTURES_SETUP odd_patterns)
  set_tests_properties(Patterns.WithSlipsFlyAsOnLibbulletml PROPERTIES LABELS peer FIXTURES_REQUIRED odd_patterns)
endif()
