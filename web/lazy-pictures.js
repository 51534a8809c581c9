// The browser's decoders and canvases, for the Import page, which loads this when it needs it.

/**
 * A picture's width and height, from its header alone.
 * @param {Blob} file
 * @returns {Promise<number[]>}
 */
export async function measure(file) {
  const image = new Image();
  const src = URL.createObjectURL(file);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
    return [image.naturalWidth, image.naturalHeight];
  } finally {
    URL.revokeObjectURL(src);
  }
}

/**
 * A picture's pixels at this size. It is decoded and shrunk off the page's thread.
 * @param {Blob} file
 * @param {number} width
 * @param {number} height
 */
export async function decode(file, width, height) {
  const bitmap = await createImageBitmap(file, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "high",
  });
  const context = resize(document.createElement("canvas"), width, height);
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height).data;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} rgba
 * @param {number} width
 */
export function draw(canvas, rgba, width) {
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
  resize(canvas, width, pixels.height).putImageData(pixels, 0, 0);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function resize(canvas, width, height) {
  Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (context);
}
