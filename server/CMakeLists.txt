wingmate_library(wingmate_server_session session wingmate_protocol)

find_package(CLI11 REQUIRED)
wingmate_library(wingmate_server_runtime runtime wingmate_server_session wingmate_reach CLI11::CLI11)
if(EMSCRIPTEN)
  set_source_files_properties(runtime/flags.cpp PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()

# Beast and Asio are only headers.
find_path(BEAST_INCLUDE_DIR boost/beast.hpp REQUIRED)
wingmate_library(wingmate_server_web web wingmate_transport $<$<PLATFORM_ID:Windows>:mswsock>)
target_include_directories(wingmate_server_web SYSTEM PRIVATE ${BEAST_INCLUDE_DIR})

pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLiteCpp REQUIRED)
# Its headers use uint32_t, and newer compilers no longer declare that by the way.
target_compile_options(SQLiteCpp INTERFACE "SHELL:-include cstdint")
wingmate_library(wingmate_server_app app wingmate_server_runtime wingmate_server_web wingmate_replay
                 PkgConfig::prometheus nlohmann_json::nlohmann_json spdlog::spdlog SQLiteCpp)
add_executable(wingmate-server app/main.cpp)
target_link_libraries(wingmate-server PRIVATE wingmate_server_app)
