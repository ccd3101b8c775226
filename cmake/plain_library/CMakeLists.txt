# Builds a library that needs no more than a list of files, where its own build is slow or cannot cross-compile.
# scripts/lib/libraries.sh sets NAME, FOLDER, and the lists SOURCES, INCLUDES and DEFINITIONS.
cmake_minimum_required(VERSION 3.25)
project(${NAME} LANGUAGES C CXX)

list(TRANSFORM SOURCES PREPEND ${FOLDER}/)
list(TRANSFORM INCLUDES PREPEND ${FOLDER}/)
add_library(${NAME} STATIC ${SOURCES})
target_include_directories(${NAME} PRIVATE ${INCLUDES})
target_compile_definitions(${NAME} PRIVATE ${DEFINITIONS})
install(TARGETS ${NAME})
