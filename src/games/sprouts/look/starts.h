/* The marks round a starting spot on a blank board, which photos are searched for too. Lengths are
 * in radii of the spot. */
#pragma once

#define PIP_ORBIT 1.6
#define PIP_RADIUS 0.28
#define PIP_APART_RADIANS 0.53

/* A misère board has a minus sign above each spot, as its notation has in "3-". */
#define MINUS_HALF_LENGTH 0.5
#define MINUS_WIDTH 0.3
