cmake_minimum_required(VERSION 3.25)
project(wingmate VERSION 0.2.0 DESCRIPTION "A two-player co-op bullet-hell shooter" LANGUAGES C CXX)

option(WINGMATE_CLIENT "Build the game, which needs SDL2" ON)
option(WINGMATE_TESTS "Build the tests" OFF)
option(WINGMATE_FUZZ "Let libFuzzer follow the code that it tries; needs clang and ASan" OFF)
option(WINGMATE_WERROR "Treat warnings as errors" OFF)
set(WINGMATE_COLD_FLAGS $<$<CONFIG:Release>:-O1> CACHE STRING "How to optimise the code that play never waits for")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Server and clients must compute the same bits, so no compiler may fuse a multiply with an add.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wfloat-conversion -Wno-missing-field-initializers)
# gcc 13 and later suspect any function that takes a temporary and returns a reference.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
endif()
# Where a folder compiles as one file, gcc takes each source for a header, whose types may not be file-local.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
if(WINGMATE_WERROR)
  add_compile_options(-Werror)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

if(WIN32)
  set(other_systems "/posix/|(app|platform|system)/web/")
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOGDI WIN32_LEAN_AND_MEAN)
  # As much stack as Linux gives, since the limits on nesting in files were set there.
  add_link_options(LINKER:--stack,8388608)
elseif(EMSCRIPTEN)
  set(other_systems "/posix/|/windows/|app/web/")
  # For std::jthread, which must compile there, though none is ever started.
  add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL)
  # Above -O1 the link runs wasm-opt, and the one that conda-forge pairs with this Emscripten is too old for it.
  add_link_options(-O1 -sASSERTIONS=0 -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH)
else()
  set(other_systems "/windows/|(app|platform|system)/web/")
  # Libraries are bound at the start, so that no tick waits for the loader, and the table is then read-only.
  add_link_options(LINKER:-z,relro,-z,now)
  # The build folder has the shape of an installation, so programs find their assets in one way.
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/wingmate SYMBOLIC)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build-web/site ${PROJECT_BINARY_DIR}/share/wingmate-web SYMBOLIC)
endif()

# The sources in a folder and below it, without those in a subfolder for another system.
function(wingmate_sources variable folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX ${other_systems})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Each source folder is one library. A main.cpp stays out, so that tests can link the rest.
function(wingmate_library name folder)
  wingmate_sources(sources ${folder})
  list(FILTER sources EXCLUDE REGEX "(^|/)main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_subdirectory(shared)
add_subdirectory(server)
add_subdirectory(client)
if(EMSCRIPTEN)
  add_subdirectory(packaging/web)
  add_subdirectory(tests/golden)
  return()
endif()
add_subdirectory(tools)
# Menus, flags and set-up are a third of the build, and gain nothing from the highest level.
foreach(cold wingmate_app wingmate_workshop wingmate_reach wingmate_server_app wingmate_server_runtime
        wingmate_server_web wingmate-server wingmate_tool wingmate-tool)
  if(TARGET ${cold})
    target_compile_options(${cold} PRIVATE ${WINGMATE_COLD_FLAGS})
  endif()
endforeach()
if(WIN32)
  add_subdirectory(packaging/windows)
else()
  add_subdirectory(packaging)
endif()
add_subdirectory(tests/golden)
if(WINGMATE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
