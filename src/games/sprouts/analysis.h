#pragma once

#include "engine/play/analysis.h"

/* GameSolver.analyse. */
void sprouts_analyse(const Record *record, const AnalysisQuestion *question, Analysis *analysis);
