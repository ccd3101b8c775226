wingmate_library(wingmate_tool . wingmate_client_session wingmate_server_runtime)
add_executable(wingmate-tool main.cpp)
target_link_libraries(wingmate-tool PRIVATE wingmate_tool)
