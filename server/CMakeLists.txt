wingmate_library(wingmate_server_session session wingmate_protocol)

# app
