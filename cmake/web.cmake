# Compiles for the browser with the emcc on the PATH, against the libraries under CMAKE_FIND_ROOT_PATH.
find_program(emcc emcc REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(REAL_PATH ${emcc} emscripten)
cmake_path(GET emscripten PARENT_PATH emscripten)
list(GET CMAKE_FIND_ROOT_PATH 0 libraries)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})

# Each trial compile reads this file again, in the same process.
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_FIND_ROOT_PATH)
set(ENV{PKG_CONFIG_PATH} ${libraries}/lib/pkgconfig)
