// The QR code of the Share dialog.

import jsQR from "jsqr";

/** Reads the QR code from the screen, as a camera would. */
export async function scan(page) {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    // At three pixels a module, jsQR misses an odd code that it reads when each pixel is larger.
    const [width, height] = [3 * image.width, 3 * image.height];
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.imageSmoothingEnabled = false;
    canvas.drawImage(image, 0, 0, width, height);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, new Uint8Array(picture));
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}
