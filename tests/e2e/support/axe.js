import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "./test.js";

/** What axe finds wrong with the page, each as its rule and its element. */
export async function violations(page) {
  // The usual mode opens another page to gather the results of frames, and Nonet has no frame.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}

export async function expectAccessible(page) {
  expect(await violations(page)).toEqual([]);
}
