// wingmate: the game.
#include "client/app/program.hpp"

int main(int argc, char** argv) { return wingmate::app::run_program(argc, argv); }
