# session

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
wingmate_library(wingmate_tool tool wingmate_transport nlohmann_json::nlohmann_json)
add_executable(wingmate-tool tool/main.cpp)
target_link_libraries(wingmate-tool PRIVATE wingmate_tool CLI11::CLI11)

if(NOT WINGMATE_CLIENT)
  return()
endif()

# platform

# view

pkg_check_modules(sdl_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
wingmate_library(wingmate_sound sound wingmate_sim PkgConfig::sdl_mixer)

# app
