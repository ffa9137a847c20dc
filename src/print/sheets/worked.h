/* The blank scoresheet's notes: a worked picture of the hardest column, and how to type it in. */
#pragma once

#include "engine/game/rules.h"
#include "press/scene/scene.h"

/* Each is as tall as it needs, with type at `scale` times its usual size. The caller unrefs it. */
Scene *worked_picture(const RuleSet *rules, double width_mm, double scale, bool mono);
Scene *worked_typing(const RuleSet *rules, double width_mm, double scale, bool mono);
