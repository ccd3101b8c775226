# session

# tool

if(NOT WINGMATE_CLIENT)
  return()
endif()

# platform

# view

pkg_check_modules(sdl_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
wingmate_library(wingmate_sound sound wingmate_core PkgConfig::sdl_mixer)

# app
