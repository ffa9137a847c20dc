#pragma once

#include "engine/play/analysis.h"

/* GameSolver.analyse. */
void lacuna_analyse(const Record *record, const AnalysisQuestion *question, Analysis *analysis);
