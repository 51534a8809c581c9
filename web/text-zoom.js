// WebKit applies page zoom twice to a font size in container units. This measures the excess as
// `--text-zoom`, by which the style sheet divides such sizes.
{
  const probe = document.getElementById("zoom-probe");
  // It is 1em wide, and its font size is the probe's width.
  const letter = probe?.firstElementChild;
  const { style } = document.documentElement;

  if (probe && letter) {
    new ResizeObserver(() => {
      const excess = letter.clientWidth / probe.clientWidth;
      if (excess > 0 && Math.abs(excess - 1) > 0.02) style.setProperty("--text-zoom", `${excess}`);
      else style.removeProperty("--text-zoom");
    }).observe(letter);
  }
}
