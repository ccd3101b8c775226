# session

# app
