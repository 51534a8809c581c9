// Hearing the page through its accessibility tree.

/** Chromium's own tree, as a screen reader gets it. */
export async function listen(page) {
  const session = await page.context().newCDPSession(page);
  const tree = async () => (await session.send("Accessibility.getFullAXTree")).nodes;
  const isFocused = ({ role, properties }) =>
    role?.value !== "RootWebArea" &&
    properties?.some((it) => it.name === "focused" && it.value.value);
  return {
    names: async (role) =>
      (await tree()).filter((node) => node.role?.value === role).map((node) => node.name.value),
    focused: async () => (await tree()).find(isFocused)?.name.value,
  };
}
