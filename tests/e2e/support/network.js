/** Holds back the files that match `pattern` until the result is called. */
export async function holdBack(page, pattern) {
  let letThrough;
  const allowed = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(pattern, (route) => allowed.then(() => route.continue()));
  return letThrough;
}
