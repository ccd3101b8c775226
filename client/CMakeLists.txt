find_package(nlohmann_json REQUIRED)
wingmate_library(wingmate_client_session session wingmate_protocol nlohmann_json::nlohmann_json)
wingmate_library(wingmate_replay replay wingmate_client_session)

if(NOT WINGMATE_CLIENT)
  return()
endif()

pkg_check_modules(drawing REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf fribidi harfbuzz libhwy)
wingmate_library(wingmate_platform platform wingmate_content PkgConfig::drawing Threads::Threads)
if(EMSCRIPTEN)
  # A page brings its own fonts, as the game does on Windows.
  target_sources(wingmate_platform PRIVATE platform/windows/font_files.cpp)
  # platform/web has its own of these.
  set_source_files_properties(platform/rasteriser.cpp platform/software_renderer.cpp PROPERTIES HEADER_FILE_ONLY ON)
elseif(NOT WIN32)
  pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
  target_link_libraries(wingmate_platform PRIVATE PkgConfig::fontconfig)
endif()
set_source_files_properties(platform/blend.cpp platform/fill.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

wingmate_library(wingmate_view view wingmate_platform)
wingmate_library(wingmate_workshop workshop wingmate_view wingmate_client_session)

pkg_check_modules(sdl_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
wingmate_library(wingmate_sound sound wingmate_sim PkgConfig::sdl_mixer)

wingmate_library(wingmate_app app wingmate_replay wingmate_server_runtime wingmate_sound wingmate_workshop)
if(EMSCRIPTEN)
  # A page has no command line, and cannot start ffmpeg. packaging/web links its program, and its own recorder.
  wingmate_sources(video app/video)
  set_source_files_properties(app/command_line.cpp app/program.cpp app/replays/recorder_host.cpp sound/offline.cpp ${video}
                              PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()
target_link_libraries(wingmate_app PUBLIC wingmate_server_web)
add_executable(wingmate WIN32 app/main.cpp)
target_link_libraries(wingmate PRIVATE wingmate_app)
