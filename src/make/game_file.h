/* The games in one of a request's files, be it a record or a photo. */
#pragma once

#include "make/request.h"
#include "scan/scan.h"

typedef struct GameFile GameFile;

GameFile *game_file_open(const RecordInput *input, const Request *request, Problem *problem);
void game_file_free(GameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GameFile, game_file_free)

/* NULL unless it is a photo. */
const Scan *game_file_scan(const GameFile *file);

/* As the RecordReader's functions of the same names. */
Transcript *game_file_next(GameFile *file, Problem *problem);
void game_file_take_doubt(GameFile *file, GArray *warnings);
double game_file_progress(const GameFile *file);
