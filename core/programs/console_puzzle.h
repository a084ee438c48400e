// The puzzles of the console game.
#ifndef PROGRAMS_CONSOLE_PUZZLE_H
#define PROGRAMS_CONSOLE_PUZZLE_H

// Plays a rung of the ladder in the terminal, until it is solved or the person leaves.
void play_puzzle(int rung);

#endif
