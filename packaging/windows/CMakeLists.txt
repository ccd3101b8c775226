# Gives the programs their resources, lays their assets beside them, and has targets for the zip and the installer.
set(icon ${CMAKE_CURRENT_BINARY_DIR}/wingmate.ico)
set(manifest ${CMAKE_CURRENT_SOURCE_DIR}/program.manifest)
enable_language(RC)
set(CMAKE_INSTALL_MESSAGE NEVER)

foreach(size 16 24 32 48 64 256)
  list(APPEND draw_icons COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png ${PROJECT_SOURCE_DIR}/assets/icon.svg)
  list(APPEND icons ${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} ${draw_icons} COMMAND icotool --create -o ${icon} ${icons}
                   DEPENDS ${PROJECT_SOURCE_DIR}/assets/icon.svg VERBATIM)

function(add_program program description)
  configure_file(program.rc.in ${program}.rc @ONLY)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
  add_library(${program}-resources OBJECT ${script})
  target_link_libraries(${program} PRIVATE ${program}-resources)
  install(TARGETS ${program} DESTINATION .)
endfunction()
add_program(wingmate "Wingmate")
add_program(wingmate-server "Wingmate server")
add_program(wingmate-tool "Wingmate tool")

# client/platform/windows/font_files.cpp says in which order the fonts are tried.
set(fonts /usr/share/fonts/truetype)
set(first_fonts ${fonts}/play/Play-Regular.ttf ${fonts}/play/Play-Bold.ttf ${fonts}/noto/NotoSans-Regular.ttf
                ${fonts}/noto/NotoSans-Bold.ttf ${fonts}/wqy/wqy-microhei.ttc)
set(script_fonts Adlam Arabic Armenian Bengali CanadianAboriginal Cherokee Devanagari Ethiopic Georgian Gujarati
                 Gurmukhi Hebrew Javanese Kannada Khmer Lao Malayalam MeeteiMayek Mongolian Myanmar NKo OlChiki Oriya
                 Sinhala Symbols Symbols2 Syriac Tamil Telugu Thaana Thai Tifinagh Vai Yi)
list(TRANSFORM script_fonts REPLACE .+ ${fonts}/noto/NotoSans\\0-Regular.ttf)
list(APPEND script_fonts ${fonts}/noto/NotoSerifTibetan-Regular.ttf)

set(assets ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/assets)
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
# Removing a file changes this list, and so the copy.
file(CONFIGURE OUTPUT assets.txt CONTENT "${asset_files}")
add_custom_command(OUTPUT ${assets}/icon.svg DEPENDS ${asset_files} ${CMAKE_CURRENT_BINARY_DIR}/assets.txt VERBATIM
                   COMMAND ${CMAKE_COMMAND} -E rm -rf ${assets}
                   COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${assets}
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${assets}/fonts/scripts
                   COMMAND ${CMAKE_COMMAND} -E copy ${first_fonts} ${assets}/fonts
                   COMMAND ${CMAKE_COMMAND} -E copy ${script_fonts} ${assets}/fonts/scripts)
add_custom_target(assets ALL DEPENDS ${assets}/icon.svg)

install(DIRECTORY ${assets} ${PROJECT_SOURCE_DIR}/docs ${CMAKE_FIND_ROOT_PATH}/licences DESTINATION .)
# The page, if scripts/build-web has made it.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build-web/site/ DESTINATION wingmate-web OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION docs)
install(FILES sources.txt DESTINATION licences)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME wingmate.txt)
# The fonts, and the compiler's own libraries. Debian's notices refer to its common texts.
foreach(package fonts-noto-core fonts-play fonts-wqy-microhei gcc-mingw-w64-base mingw-w64-common)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
install(DIRECTORY /usr/share/common-licenses DESTINATION licences REGEX "/(GFDL|GPL|LGPL)$" EXCLUDE)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/Wingmate)
set(zip ${PROJECT_BINARY_DIR}/wingmate-windows.zip)
set(installer ${PROJECT_BINARY_DIR}/wingmate-windows-setup.exe)
set(removals ${CMAKE_CURRENT_BINARY_DIR}/removals.nsh)
add_custom_target(packages VERBATIM
                  COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder} ${zip}
                  COMMAND ${CMAKE_COMMAND} -DCMAKE_INSTALL_PREFIX=${folder} -DCMAKE_INSTALL_DO_STRIP=ON
                          -P cmake_install.cmake
                  COMMAND ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip Wingmate
                  COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUTPUT=${removals}
                          -P ${CMAKE_CURRENT_SOURCE_DIR}/list_removals.cmake
                  COMMAND makensis -V2 -WX -DVERSION=${PROJECT_VERSION} -DFOLDER=${folder} -DICON=${icon}
                          -DREMOVALS=${removals} -DOUTPUT=${installer} ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi)
add_dependencies(packages assets wingmate wingmate-server wingmate-tool)
