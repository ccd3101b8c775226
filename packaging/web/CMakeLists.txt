# Links the game with its assets inside, and lays out the site: the page, the program, and the music beside them.
set(site ${PROJECT_BINARY_DIR}/site)
set(assets ${CMAKE_CURRENT_BINARY_DIR}/assets)
set(imports ${PROJECT_SOURCE_DIR}/shared/system/web/imports.js)

file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
file(GLOB page_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/page/*)
# Removing a file changes this list, and so the copies.
file(CONFIGURE OUTPUT sources.txt CONTENT "${asset_files};${page_files}")
set(pack ${CMAKE_CURRENT_SOURCE_DIR}/pack)
set(listed ${pack} ${CMAKE_CURRENT_BINARY_DIR}/sources.txt)

add_custom_command(OUTPUT ${assets}/music.txt DEPENDS ${asset_files} ${listed} COMMAND ${pack} assets ${assets} VERBATIM)
add_custom_target(assets DEPENDS ${assets}/music.txt)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/client/app/web/*.cpp)
add_executable(wingmate ${sources})
add_dependencies(wingmate assets)
set_target_properties(wingmate PROPERTIES LINK_DEPENDS "${assets}/music.txt;${imports}")
target_link_libraries(wingmate PRIVATE wingmate_app)
set(exports start frame lose_graphics restore_graphics is_solo found_server found_music press type drop warn save stop)
list(TRANSFORM exports PREPEND _wingmate_)
list(JOIN exports , exports)
target_link_options(wingmate PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=ccall,createContext,dynCall,FS -sGL_ENABLE_GET_PROC_ADDRESS
  -lidbfs.js --js-library=${imports} --embed-file=${assets}@/assets)

add_custom_command(OUTPUT ${site}/index.html DEPENDS wingmate ${page_files} ${listed} VERBATIM
                   COMMAND ${pack} site ${site} $<TARGET_FILE_DIR:wingmate> ${WINGMATE_LICENCES})
add_custom_target(site ALL DEPENDS ${site}/index.html)
