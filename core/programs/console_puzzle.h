#ifndef CONSOLE_PUZZLE_H
#define CONSOLE_PUZZLE_H

// Plays a rung of the ladder in the terminal, until it is solved or the person leaves.
void play_puzzle(int rung);

#endif
