find_package(cereal REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
wingmate_library(wingmate_core core cereal::cereal fmt::fmt tl::expected PkgConfig::xxhash PkgConfig::utf8proc)
target_compile_definitions(wingmate_core PUBLIC WINGMATE_VERSION="${PROJECT_VERSION}")

wingmate_library(wingmate_system system wingmate_core)
if(WIN32)
  target_link_libraries(wingmate_system PUBLIC dxgi iphlpapi winmm ws2_32)
  # It asks about the display.
  target_compile_options(wingmate_system PRIVATE -UNOGDI)
  # See system/windows/utf8_paths.cpp.
  target_link_options(wingmate_system PUBLIC LINKER:--wrap=mbrtowc LINKER:--undefined=__wrap_mbrtowc)
  # See system/windows/thread_locals.cpp.
  target_link_options(wingmate_system PUBLIC LINKER:--undefined=wingmate_order_thread_locals)
elseif(EMSCRIPTEN)
  target_sources(wingmate_system PRIVATE system/posix/files.cpp system/posix/process.cpp
                                         system/posix/standard_input.cpp)
endif()

find_package(pugixml REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
wingmate_library(wingmate_pattern pattern wingmate_core pugixml::pugixml PkgConfig::highway)
set_source_files_properties(pattern/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Only the headers of toml++ are used, so that its nesting limit is ours to set.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(art REQUIRED IMPORTED_TARGET libpng vorbisfile ogg)
wingmate_library(wingmate_content content wingmate_pattern wingmate_system PkgConfig::sodium PkgConfig::art)
if(EMSCRIPTEN)
  # A page gets a pack only from a server, which has unzipped it.
  set_source_files_properties(content/zip.cpp content/zip_directory.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  pkg_check_modules(physfs REQUIRED IMPORTED_TARGET physfs)
  target_link_libraries(wingmate_content PRIVATE PkgConfig::physfs)
endif()
target_include_directories(wingmate_content SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/ships.toml)
file(READ ${PROJECT_SOURCE_DIR}/assets/ships.toml own_ships)
file(CONFIGURE OUTPUT generated/shared/content/own_ships.inc CONTENT "R\"toml(@own_ships@)toml\"" @ONLY)
target_include_directories(wingmate_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

wingmate_library(wingmate_sim sim wingmate_content)

pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
wingmate_library(wingmate_protocol protocol wingmate_sim PkgConfig::zstd)

pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
wingmate_library(wingmate_transport transport wingmate_protocol PkgConfig::enet PkgConfig::sodium Threads::Threads)

wingmate_library(wingmate_reach reach wingmate_transport)
if(EMSCRIPTEN)
  # A page cannot talk to a router.
  set_source_files_properties(reach/natpmp_router.cpp reach/upnp_router.cpp PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET miniupnpc)
find_library(NATPMP_LIBRARY natpmp REQUIRED)
find_path(NATPMP_INCLUDE_DIR natpmp.h REQUIRED)
target_link_libraries(wingmate_reach PUBLIC PkgConfig::miniupnpc ${NATPMP_LIBRARY}
                      "$<$<PLATFORM_ID:Windows>:iphlpapi;ws2_32>")
target_include_directories(wingmate_reach SYSTEM PRIVATE ${NATPMP_INCLUDE_DIR})
