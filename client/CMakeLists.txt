# session

# tool

if(NOT WINGMATE_CLIENT)
  return()
endif()

# platform

# view

# sound

# app
