// The names under which the engine's codes cross to the page. JavaScript never sees their numbers.
#ifndef CODES_H
#define CODES_H

#include "coach.h"

static const char *const REFUSAL_NAMES[] = {
    [ACCEPTED] = "",          [OFF_BOARD] = "offBoard",   [TAKEN] = "taken",
    [GAME_OVER] = "gameOver", [NO_MOVE] = "noMove",       [BAD_SIZE] = "badSize",
    [BAD_RUN] = "badRun",     [BAD_PLAYER] = "badPlayer", [UNREADABLE] = "unreadable",
    [CYRILLIC] = "cyrillic",
};

static const char *const LEVEL_NAMES[] = {
    [EASY] = "easy",
    [MEDIUM] = "medium",
    [HARD] = "hard",
    [EXPERT] = "expert",
};

static const char *const DIRECTION_NAMES[] = {
    [ROW] = "row",
    [COLUMN] = "column",
    [DIAGONAL] = "diagonal",
    [ANTIDIAGONAL] = "antidiagonal",
};

static const char *const VALUE_NAMES[] = {
    [UNPROVEN] = "",
    [LOSS] = "loss",
    [DRAWN] = "draw",
    [WIN] = "win",
};

static const char *const REASON_NAMES[] = {
    [NO_REASON] = "gameOver",   [WINS_NOW] = "winsNow",     [BLOCKS] = "blocks",
    [FORKS] = "forks",          [STOPS_FORK] = "stopsFork", [FORCES_WIN] = "forcesWin",
    [HOLDS_DRAW] = "holdsDraw", [RESISTS] = "resists",      [LOOKS_BEST] = "looksBest",
};

#endif
