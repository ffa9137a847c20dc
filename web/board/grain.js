// The streaks and bubbles of hand-made glass, as one tile that repeats. It is made once, since an
// SVG filter would be worked out again at every repaint.

const SIDE = 256;
let address = "";

/**
 * From -1, dark, to 1. Every wave fits the tile a whole number of times.
 * @param {number} x in radians across the tile
 * @param {number} y
 */
function streak(x, y) {
  const { sin } = Math;
  const u = x + 0.5 * sin(y + 1) + 0.22 * sin(2 * y + x) + 0.07 * sin(5 * y - 2 * x + 2);
  const v = y + 0.6 * sin(2 * u) + 0.2 * sin(5 * u + y);
  const broad = 0.36 * sin(2 * u + sin(v)) + 0.3 * sin(5 * u + 2 * sin(2 * v + 1) + v);
  const fine = 0.22 * sin(13 * u + 3 * sin(v + 2)) + 0.16 * sin(31 * u + 5 * sin(2 * v));
  return broad + fine * sin(3 * u - 2 * v) + 0.1 * sin(19 * u + 2 * v) * sin(11 * v - 3 * u);
}

/** The address of the picture. */
export function grain() {
  if (address) return address;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d");
  if (!pen) return "";
  const image = pen.createImageData(SIDE, SIDE);
  const step = (2 * Math.PI) / SIDE;
  for (let i = 0; i < SIDE * SIDE; i++) {
    const tone = streak((i % SIDE) * step, Math.floor(i / SIDE) * step);
    image.data.set(
      tone > 0 ? [255, 246, 214, 110 * tone * tone + 20 * tone] : [84, 38, 0, -58 * tone],
      4 * i,
    );
  }
  pen.putImageData(image, 0, 0);
  pen.fillStyle = "#fffa";
  for (let i = 1; i < 16; i++) {
    pen.beginPath();
    pen.arc(3 + ((i * i * 37) % 250), 3 + ((i * 97) % 250), 0.5 + (i % 3) * 0.2, 0, 7);
    pen.fill();
  }
  address = canvas.toDataURL();
  return address;
}
