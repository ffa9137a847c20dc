// The dimples of hammered glass, as one tile that repeats. It is made once, since an SVG filter
// would be worked out again at every repaint.

const SIDE = 256;
const DIMPLES = 20;
let address = "";

/** Where in its square of the tile each blow of the hammer fell. */
const BLOWS = Array.from({ length: DIMPLES * DIMPLES }, (_, i) =>
  [12.9898, 78.233].map((turn) => 0.5 + 0.4 * ((Math.sin(i * turn) * 43758.5453) % 1)),
);

/**
 * The slope of the dimples at a place, from -1, dark, to 1.
 * @param {number} x in dimples across the tile
 * @param {number} y
 */
function slope(x, y) {
  let [sum, total] = [0, 0];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++)
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const blow = BLOWS[((row + DIMPLES) % DIMPLES) * DIMPLES + ((column + DIMPLES) % DIMPLES)];
      const [across, down] = [x - column - blow[0], y - row - blow[1]];
      const near = Math.max(1 - 0.6 * (across * across + down * down), 0.01);
      const weight = near * near * near * (near * near * near) ** 3;
      sum += weight * down;
      total += weight;
    }
  return (2.5 * sum) / total;
}

/** The address of the picture. */
export function grain() {
  if (address) return address;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (!pen) return "";
  const image = pen.createImageData(SIDE, SIDE);
  const step = DIMPLES / SIDE;
  for (let i = 0; i < SIDE * SIDE; i++) {
    const tone = slope((i % SIDE) * step, Math.floor(i / SIDE) * step);
    image.data.set(tone > 0 ? [255, 246, 214, 62 * tone * tone] : [48, 22, 0, -26 * tone], 4 * i);
  }
  pen.putImageData(image, 0, 0);
  address = canvas.toDataURL();
  return address;
}
