#include "support/faces.h"

#include "engine/geometry/predicates.h"

/* A face's boundaries together wind round just the points in it. */
FaceId drawing_face_at(const Drawing *drawing, const PlanarMap *map, Point point) {
    const FaceId outside = drawing_outside(drawing, map);
    g_autofree Corner *boundaries = g_new(Corner, map->piece_count + 1);
    for (FaceId face = 0; face < map->face_count; face++) {
        int winding = 0;
        for (int i = planar_boundaries(map, face, boundaries) - 1; i >= 0; i--) {
            Polyline ring = drawing_boundary(drawing, map, boundaries[i]);
            winding += ring_winding(&ring, point);
            polyline_clear(&ring);
        }
        if (face != outside && winding != 0) {
            return face;
        }
    }
    return outside;
}
