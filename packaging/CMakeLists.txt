# Two components, each whole by itself. The server has a folder of its own, with its own copy of the
# stages and the tool, so that the two packages share no file.
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(server_home lib/wingmate-server)

function(install_link name target)
  file(CREATE_LINK ${target} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION bin COMPONENT server)
endfunction()

# The page, if scripts/build-web has made it by the time of installing.
function(install_page component home)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/build-web/site/ DESTINATION ${home}/wingmate-web COMPONENT ${component} OPTIONAL)
endfunction()

function(install_papers component package)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/${package} RENAME copyright COMPONENT ${component})
  install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/${package} COMPONENT ${component})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/${package} COMPONENT ${component})
  install(FILES ${package}.6 ${ARGN} DESTINATION share/man/man6 COMPONENT ${component})
endfunction()

install(TARGETS wingmate-server wingmate-tool DESTINATION ${server_home}/bin COMPONENT server)
install(DIRECTORY ${assets}/stages ${assets}/patterns DESTINATION ${server_home}/share/wingmate COMPONENT server)
install_page(server ${server_home}/share)
install_link(wingmate-server ../${server_home}/bin/wingmate-server)
install_link(wingmate-server-tool ../${server_home}/bin/wingmate-tool)
install_papers(server wingmate-server)
# These lie outside any prefix, so only the package gets them.
install(FILES wingmate-server.service wingmate-server@.service DESTINATION /lib/systemd/system COMPONENT server
        EXCLUDE_FROM_ALL)
install(FILES server.toml DESTINATION /etc/wingmate COMPONENT server EXCLUDE_FROM_ALL)

if(WINGMATE_CLIENT)
  install(TARGETS wingmate wingmate-tool DESTINATION bin COMPONENT game)
  install(DIRECTORY ${assets}/ DESTINATION share/wingmate COMPONENT game)
  install(FILES ${assets}/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME wingmate.svg COMPONENT game)
  install(FILES wingmate.desktop DESTINATION share/applications COMPONENT game)
  install_page(game share)
  install_papers(game wingmate wingmate-tool.6)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Wingmate developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# Left to find a lone component itself, CPack makes a plain `wingmate` package, without the units or the config.
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME wingmate)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "fontconfig, fonts-play, fonts-wqy-microhei")
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "fonts-noto-core, libdecor-0-plugin-1-cairo")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_GAME_DESCRIPTION "The game, and the tool for making stages.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME wingmate-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server. It needs no display.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
include(CPack)
