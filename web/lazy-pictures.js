// The browser's decoders and canvases, for the Import page.

/** A photo with more pixels is slow to encode without loss, and too large when it is done. */
const MOST_LOSSLESS_PIXELS = 1_000_000;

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
 * A picture as a `data:` address of at most `longest` characters, unless no quality is low enough.
 * @param {Uint8Array} rgba
 * @param {number} width
 * @param {number} longest
 */
export function toText(rgba, width, longest) {
  const canvas = document.createElement("canvas");
  draw(canvas, rgba, width);
  // What is transparent is read as white paper, and JPEG would make it black.
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "white" });
  context.fillRect(0, 0, width, canvas.height);
  const lossless = width * canvas.height <= MOST_LOSSLESS_PIXELS ? [1] : [];
  for (const quality of [...lossless, 0.9, 0.7, 0.4, 0.1]) {
    const text = canvas.toDataURL(quality === 1 ? "image/png" : "image/jpeg", quality);
    if (text.length <= longest) return text;
  }
  return undefined;
}

/**
 * The file in such an address, which the content security policy does not let a page fetch.
 * @param {string} text
 */
export function fromText(text) {
  const bytes = atob(text.slice(text.indexOf(",") + 1));
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], "");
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
