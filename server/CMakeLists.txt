wingmate_library(wingmate_server_session session wingmate_protocol)

find_package(CLI11 REQUIRED)
wingmate_library(wingmate_server_app app wingmate_server_session wingmate_transport CLI11::CLI11)

# The metrics stay an object file of their own, so that the game links this library without Prometheus.
set_source_files_properties(app/metrics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-pull)
find_package(spdlog REQUIRED)
add_executable(wingmate-server app/main.cpp)
target_link_libraries(wingmate-server PRIVATE wingmate_server_app PkgConfig::prometheus spdlog::spdlog)
