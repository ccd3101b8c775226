add_executable(fuzz_seeds EXCLUDE_FROM_ALL seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE test_support)

# Without clang's libFuzzer the targets cannot link, but the linter still has to know how they compile.
add_custom_target(fuzzers DEPENDS fuzz_seeds)
foreach(name content pattern reach replay scene server session transport)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}_fuzz.cpp)
  target_link_libraries(fuzz_${name} PRIVATE test_support wingmate_reach)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()

# Tracing makes code several times slower, so only what reads strangers' bytes has its comparisons traced.
if(WINGMATE_FUZZ)
  foreach(reader core system pattern content protocol transport reach replay server_session)
    target_compile_options(wingmate_${reader} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  foreach(follower sim client_session)
    target_compile_options(wingmate_${follower} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
  set_source_files_properties(${PROJECT_SOURCE_DIR}/shared/pattern/kernels.cpp TARGET_DIRECTORY wingmate_pattern
                              PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
